import { useEffect } from "preact/hooks";
import { useText } from "../../i18n";
import { Candle, cx, Icon, IconButton, PetalShower, play, Skull } from "../../ui";
import { savePicture } from "./picture";
import type { Props } from "./props";
import { isAppeased } from "./Reveal";
import { TEXT } from "./text";
import type { Over } from "./types.gen";

const GOOD_NIGHT = 1;
const ONE_COLUMN = 5;

export function Ending({ phase, seats, tv }: Props & { phase: Over }) {
  const t = useText(TEXT);
  const { stories, grade } = phase;
  useEffect(() => play(grade <= GOOD_NIGHT ? "fanfare" : "reveal"), [grade]);
  return (
    <div class="fiesta ending stack">
      {grade <= GOOD_NIGHT && <PetalShower />}
      <div class="stack center pop ending-head">
        <h2 class="highlight">
          {t.appeasedCount(stories.filter(isAppeased).length, stories.length)}
        </h2>
        <p class="fiesta-lead">{t.grades[grade]}</p>
      </div>
      <ul class={cx("stories plain-list", stories.length <= ONE_COLUMN && "stories-few")}>
        {stories.map((story, n) => (
          <li key={n} class={cx("story panel rise", isAppeased(story) && "story-good")}>
            <Candle lit={isAppeased(story)} />
            <div class="grow">
              <h3>
                <bdi>{story.character.name}</bdi>
                <span class="sr-only">{isAppeased(story) ? t.appeased : t.restless}</span>
              </h3>
              <ol class="story-words plain-list">
                {story.teeth.map(({ seat, word }, tooth) => (
                  <li key={tooth}>
                    <Skull n={seats[seat]?.skull} label={seats[seat]?.name} />
                    <bdi>{word}</bdi>
                    {tooth < story.teeth.length - 1 && <Icon name="next" />}
                  </li>
                ))}
              </ol>
            </div>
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
