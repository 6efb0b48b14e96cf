/** The reward: each skull opens and tells its chain. */

import { useEffect, useRef } from "preact/hooks";
import { useText } from "../../i18n";
import { remembered, useStore } from "../../state";
import {
  ActionBar,
  Button,
  Candle,
  cx,
  Hint,
  Icon,
  IconButton,
  PetalShower,
  Skull,
} from "../../ui";
import type { Sitter } from "../contract";
import { CharacterCard, fit } from "./pieces";
import type { Props } from "./props";
import { TEXT } from "./text";
import type { Story, Tooth } from "./types.gen";

const autoplay = remembered("fiesta.autoplay", false);
const BEAT_MS = 1900;
const VERDICT_MS = 4500;

export const isAppeased = (story: Story) => story.fate?.outcome === "appeased";

export function Reveal(props: Props & { stories: Story[] }) {
  const t = useText(TEXT);
  const { view, stories, seats, host } = props;
  const story = stories.at(-1) as Story;
  const newest = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (story.teeth.length) newest.current?.scrollIntoView({ block: "nearest" });
  }, [story]);
  return (
    <>
      <div class="fiesta reveal" key={stories.length}>
        <h2 class="vigil" data-skulls={view.circle.length}>
          <span class="sr-only">{t.skullOf(stories.length, view.circle.length)}</span>
          {view.circle.map((_, n) => (
            <span
              key={n}
              class={cx(
                n === stories.length - 1 && "vigil-now",
                n >= stories.length && "vigil-later",
              )}
            >
              <Candle lit={stories[n] !== undefined && isAppeased(stories[n])} />
            </span>
          ))}
        </h2>
        <div class="opening">
          <span class="opening-lid">
            <Skull />
          </span>
          <CharacterCard card={story.character} class="character-slim" />
          <span class="opening-jaw">
            <Skull />
          </span>
        </div>
        <ol class="chain plain-list">
          {Array.from({ length: view.teeth }, (_, n) => (
            <Link key={n} tooth={story.teeth[n]} seats={seats} />
          ))}
        </ol>
        <div class="verdict-place" ref={newest}>
          <Verdict story={story} seats={seats} />
          {host && !story.teeth.length && <Hint id="fiesta.reveal">{t.revealHint}</Hint>}
        </div>
        {isAppeased(story) && <PetalShower />}
      </div>
      {host && <Pacer {...props} lingering={story.fate !== null} />}
    </>
  );
}

function Link({ tooth, seats }: { tooth?: Tooth; seats: Sitter[] }) {
  const t = useText(TEXT);
  if (!tooth) return <li class="link link-untold" aria-hidden="true" />;
  const writer = seats[tooth.seat];
  const remark = tooth.skipped ? t.skipped : tooth.doubt && t.insisted;
  return (
    <li class="link link-told paper">
      <Skull n={writer?.skull} />
      <bdi class="link-word display" style={fit(tooth.word)} translate={false}>
        {tooth.word}
      </bdi>
      <span class="link-writer muted">
        <bdi>{writer?.name}</bdi>
        {remark && (
          <span class="highlight">
            <Icon name={tooth.skipped ? "clock" : "warning"} />
            {remark}
          </span>
        )}
      </span>
    </li>
  );
}

function Verdict({ story, seats }: { story: Story; seats: Sitter[] }) {
  const t = useText(TEXT);
  const { fate, card } = story;
  if (!fate) return null;
  const appeased = isAppeased(story);
  const told = t.fates[fate.outcome](seats[fate.seat]?.name ?? "", fate.word ?? "");
  return (
    <div class={cx("verdict pop", appeased && "verdict-good")}>
      <p class="display">{appeased ? t.appeased : t.restless}</p>
      <p class="user-text">
        {!appeased && (card ? t.guessed(card.name) : t.noGuess)} {told}
      </p>
    </div>
  );
}

function Pacer({ waits, skip, lingering }: Props & { lingering: boolean }) {
  const t = useText(TEXT);
  const auto = useStore(autoplay);
  const wait = waits[0]?.id;
  const next = useRef(() => {});
  next.current = () => wait && skip(wait);
  useEffect(() => {
    if (!auto || !wait) return;
    const timer = setTimeout(() => next.current(), lingering ? VERDICT_MS : BEAT_MS);
    return () => clearTimeout(timer);
  }, [auto, wait, lingering]);
  return (
    <ActionBar>
      <IconButton
        kind="secondary"
        icon={auto ? "pause" : "play"}
        label={t.autoplay}
        aria-pressed={auto}
        onClick={() => autoplay.set(!auto)}
      />
      <Button kind="primary" onClick={() => next.current()}>
        {t.next}
      </Button>
    </ActionBar>
  );
}
