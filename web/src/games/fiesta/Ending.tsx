import { useEffect } from "preact/hooks";
import { Portrait } from "../../family";
import { useText } from "../../i18n";
import { Candle, cx, Icon, IconButton, Marigold, PetalShower, play, Skull } from "../../ui";
import type { Sitter } from "../contract";
import { Guessing } from "./Guessing";
import { savePicture } from "./picture";
import { Remark } from "./pieces";
import { isWatcher, type Props } from "./props";
import { hasCome, headline, isAppeased, writerOf } from "./stories";
import { TEXT } from "./text";
import type { Over, Story } from "./types.gen";

const GOOD_NIGHT = 1;
const ONE_COLUMN = 5;

export function Ending(props: Props & { phase: Over }) {
  const { view, phase, seats, tv } = props;
  const t = useText(TEXT);
  const { stories, grade } = phase;
  const found = stories.filter(isAppeased).length;
  const glad = view.family || grade <= GOOD_NIGHT;
  useEffect(() => play(glad ? "fanfare" : "reveal"), [glad]);
  return (
    <div class="fiesta ending stack">
      {glad && <PetalShower />}
      <div class="stack center pop ending-head">
        <h2 class="highlight">
          {view.family ? t.together : t.usual.result(found, stories.length)}
        </h2>
        <p class="fiesta-lead">
          {view.family ? t.family.result(found, stories.length) : t.grades[grade]}
        </p>
      </div>
      {isWatcher(props) && <Guessing stories={stories} />}
      <ul class={cx("stories plain-list", stories.length <= ONE_COLUMN && "stories-few")}>
        {stories.map((story, n) => (
          <li
            key={n}
            class={cx("story panel pop", hasCome(story) && "story-good")}
            style={{ "--skull": n }}
          >
            {story.character.person ? (
              <Portrait id={story.character.person} />
            ) : (
              <Candle lit={hasCome(story)} />
            )}
            <Summary story={story} seats={seats} />
            {!tv && (
              <IconButton
                icon="download"
                label={t.savePicture(story.character.name)}
                onClick={() => savePicture(story, seats)}
              />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Summary({ story, seats }: { story: Story; seats: Sitter[] }) {
  const t = useText(TEXT);
  const { character, card, teeth } = story;
  return (
    <div class="grow">
      <div class="story-head">
        <h3>
          <bdi translate={false}>{character.name}</bdi>
          <span class="sr-only">{headline(story)}</span>
        </h3>
        <p class={cx("story-card user-text", !isAppeased(story) && "muted")}>
          {isAppeased(story) && <Icon name="check" />}
          {isAppeased(story) ? t.ownCard : card ? t.otherCard(card.name) : t.bare}
        </p>
      </div>
      <ol class="story-words plain-list">
        {teeth.map((tooth, n) => {
          const writer = writerOf(tooth, seats);
          return (
            <li key={n} class={cx(!writer && "muted")}>
              {writer && <Skull n={writer.skull} label={writer.name} />}
              <bdi translate={false}>{tooth.word}</bdi>
              <Remark tooth={tooth} />
              {tooth.loved_by?.length > 0 && (
                <span class="remark" role="img" aria-label={t.marigolds(tooth.loved_by.length)}>
                  <Marigold />
                  {tooth.loved_by.length}
                </span>
              )}
              {n < teeth.length - 1 && <Icon name="next" />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
