/** The reward: each skull opens and tells its chain. */

import { useEffect, useRef } from "preact/hooks";
import { useText } from "../../i18n";
import { remembered, useStore } from "../../state";
import { ActionBar, Button, Candle, cx, Hint, IconButton, PetalShower, Skull } from "../../ui";
import type { Sitter } from "../contract";
import { fit } from "./fit";
import { CharacterCard, Remark } from "./pieces";
import type { Props } from "./props";
import { Remembrance } from "./Remembrance";
import { account, hasCome, headline, writerOf } from "./stories";
import { Tally } from "./Tally";
import { TEXT } from "./text";
import type { Story, Tooth } from "./types.gen";

const autoplay = remembered("fiesta.autoplay", false);
const BEAT_MS = 1900;
const VERDICT_MS = 4500;
const STORY_MS = 15_000;

type RevealProps = Props & { stories: Story[] };

export function Reveal(props: RevealProps) {
  const t = useText(TEXT);
  const { view, stories, seats, leads } = props;
  const story = stories[stories.length - 1] as Story;
  const { character, teeth, fate } = story;
  const relative = teeth.length ? null : character.person;
  const afterVote = stories.length === 1 && !teeth.length && view.ballots.length > 0;
  const newest = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (teeth.length) newest.current?.scrollIntoView({ block: "nearest" });
  }, [story]);
  return (
    <>
      <div class="fiesta reveal" key={stories.length}>
        {afterVote && <Tally view={view} seats={seats} />}
        <Vigil stories={stories} skulls={view.circle.length} />
        <div class={cx("opening", relative && "opening-wide")}>
          <span class="opening-lid">
            <Skull />
          </span>
          {relative ? (
            <Remembrance card={character} id={relative} />
          ) : (
            <CharacterCard card={character} class="character-slim" />
          )}
          <span class="opening-jaw">
            <Skull />
          </span>
        </div>
        {!relative && (
          <ol class="chain plain-list">
            {Array.from({ length: view.teeth }, (_, n) => (
              <Link key={n} tooth={teeth[n]} seats={seats} />
            ))}
          </ol>
        )}
        {teeth.length > 0 && (
          <div class={cx("verdict-place", isLast(props) && "verdict-last")} ref={newest}>
            {fate && (
              <div class={cx("verdict pop", hasCome(story) && "verdict-good")}>
                <p class="display">{headline(story)}</p>
                <p class="user-text">{account(story, seats)}</p>
              </div>
            )}
          </div>
        )}
        {leads && !teeth.length && <Hint id="fiesta.reveal">{t.revealHint}</Hint>}
        {hasCome(story) && <PetalShower />}
      </div>
      {leads && <Pacer {...props} story={story} />}
    </>
  );
}

const isLast = ({ stories, view }: RevealProps) => !!stories[view.circle.length - 1]?.fate;

/** A candle for each skull, lit for each soul that has come. */
function Vigil({ stories, skulls }: { stories: Story[]; skulls: number }) {
  const t = useText(TEXT);
  return (
    <h2 class="vigil" data-skulls={skulls}>
      <span class="sr-only">{t.skullOf(stories.length, skulls)}</span>
      {Array.from({ length: skulls }, (_, n) => {
        const story = stories[n];
        return (
          <span
            key={n}
            class={cx(n === stories.length - 1 && "vigil-now", !story && "vigil-later")}
          >
            <Candle lit={!!story && hasCome(story)} />
          </span>
        );
      })}
    </h2>
  );
}

function Link({ tooth, seats }: { tooth?: Tooth; seats: Sitter[] }) {
  if (!tooth) return <li class="link link-untold" aria-hidden="true" />;
  const writer = writerOf(tooth, seats);
  return (
    <li class="link link-told paper">
      <Skull n={writer?.skull} />
      <div class="link-text">
        <bdi class="link-word display" style={fit(tooth.word)} translate={false}>
          {tooth.word}
        </bdi>
        <span class="link-writer muted">
          {writer && <bdi translate={false}>{writer.name}</bdi>}
          <Remark tooth={tooth} />
        </span>
      </div>
    </li>
  );
}

function Pacer(props: RevealProps & { story: Story }) {
  const t = useText(TEXT);
  const { story, stories, waits, skip } = props;
  const auto = useStore(autoplay);
  const wait = waits[0]?.id;
  const next = useRef(() => {});
  next.current = () => wait && skip(wait);
  const opening = story.character.person ? STORY_MS : VERDICT_MS;
  const pause = story.fate ? VERDICT_MS : story.teeth.length ? BEAT_MS : opening;
  useEffect(() => {
    if (!auto || !wait) return;
    const timer = setTimeout(() => next.current(), pause);
    return () => clearTimeout(timer);
  }, [auto, wait, pause]);

  // Hosts tap Next with their eyes on the TV. The way out stands clear of Next's place, and of
  // the buttons that follow the game, so that one tap too many finds nothing under it.
  if (isLast(props)) {
    return (
      <ActionBar key="last" class="last-bar">
        <Button kind="primary" wide onClick={() => next.current()}>
          {t.seeResult}
        </Button>
        <p class="stack center muted">
          <Candle size="3rem" />
          {t.lastSkull}
        </p>
      </ActionBar>
    );
  }
  return (
    <ActionBar>
      <IconButton
        kind="secondary"
        icon={auto ? "pause" : "play"}
        label={t.autoplay}
        aria-pressed={auto}
        onClick={() => autoplay.set(!auto)}
      />
      <Button
        kind="primary"
        // Words stay on the screen, so a host may hurry through them, but not past a verdict.
        question={`${stories.length}:${story.fate ? "verdict" : "words"}`}
        onClick={() => next.current()}
      >
        {t.next}
      </Button>
    </ActionBar>
  );
}
