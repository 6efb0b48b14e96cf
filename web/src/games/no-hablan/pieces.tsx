/** The things on the table. They only draw. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useText } from "../../i18n";
import { cx, Icon, PALETTE, Skull } from "../../ui";
import { Layers, times } from "../../ui/art/Layers";
import type { Sitter } from "../contract";
import {
  art,
  deckColour,
  deckName,
  deckOf,
  isSpelt,
  kindName,
  kindRule,
  linesOf,
  WINNING_LIVES,
  widthOf,
} from "./faces";
import { TEXT } from "./text";
import type { Card, Deck, Kind, Quote, Word } from "./types.gen";

const BOX = art.box.join(" ");
const HEART = "M0 9C-4 6 -10 2 -10 -3C-10 -9 -3 -10 0 -4C3 -10 10 -9 10 -3C10 2 4 6 0 9Z";
const PADLOCK = "M-4 -2h8v6h-8ZM-2.3 -2v-1.6a2.3 2.3 0 0 1 4.6 0v1.6";
const SAFE_LIVES = 6;

/** A small one goes without its ring of petals, which would be many shapes and too fine to see. */
export function Emblem({ kind, label, small }: { kind: Kind; label?: string; small?: boolean }) {
  const drawing = useMemo(() => {
    const deck = PALETTE[art.decks[deckOf(kind)].colour as keyof typeof PALETTE];
    const ground = small ? [{ r: 51, fill: "dusk", stroke: "deck", width: 7 }] : art.medallion;
    return <Layers layers={[...ground, ...art.cards[kind].layers]} paints={{ deck }} />;
  }, [kind, small]);
  return (
    <svg class="nh-emblem" viewBox={BOX} role="img" aria-label={label} aria-hidden={!label}>
      {drawing}
    </svg>
  );
}

function DeckMark({ deck }: { deck: Deck }) {
  return (
    <svg class="nh-mark" viewBox={BOX} aria-hidden="true">
      <path d={art.decks[deck].layers[0]?.d} fill={PALETTE.ink} />
    </svg>
  );
}

/** Type shrinks to fit the longest line. */
function Name({ card }: { card: Card }) {
  const lines = linesOf(card);
  return (
    <bdi
      class={cx("nh-name", isSpelt(card) && "nh-spelt")}
      style={{ "--letters": widthOf(card), "--lines": lines.length }}
      translate={false}
    >
      {lines.map((line, n) => (
        <span key={n} class={cx(isCut(line, lines[n + 1]) && "nh-cut")}>
          {line}
        </span>
      ))}
    </bdi>
  );
}

const isCut = (line: string, next?: string) => next !== undefined && !/[ -]$/.test(line);

/** As wide as `--card`. A large one also carries its rule. */
export function CardFace({ card, large }: { card: Card; large?: boolean }) {
  useText(TEXT);
  const deck = deckOf(card.kind);
  return (
    <span
      data-kind={card.kind}
      class={cx("nh-card", large && "nh-card-large")}
      style={{ "--deck": deckColour(deck) }}
    >
      <DeckMark deck={deck} />
      <Emblem kind={card.kind} />
      <Name card={card} />
      {large && <span class="nh-card-rule">{kindRule(card.kind)}</span>}
    </span>
  );
}

export function CardBack({ deck }: { deck: Deck }) {
  return (
    <span class="nh-back" style={{ "--deck": deckColour(deck) }}>
      <DeckMark deck={deck} />
    </span>
  );
}

export function Backs({ backs }: { backs: Deck[] }) {
  const t = useText(TEXT);
  return (
    <span class="nh-backs" role="img" aria-label={t.holds(backs.map(deckName))}>
      {backs.map((deck, n) => (
        <CardBack key={n} deck={deck} />
      ))}
    </span>
  );
}

export function Heart({ children }: { children?: ComponentChildren }) {
  return (
    <span class="nh-heart">
      <svg viewBox="-11 -11 22 22" aria-hidden="true">
        <path d={HEART} />
      </svg>
      <span>{children}</span>
    </span>
  );
}

/** Ten hearts. The sixth bears a padlock, and once it is reached the first six turn gold. */
export function Track({ lives }: { lives: number }) {
  const t = useText(TEXT);
  const safe = lives >= SAFE_LIVES;
  const hearts = useMemo(() => times(WINNING_LIVES).map((n) => socket(n, lives)), [lives]);
  return (
    <svg class="nh-track" viewBox="-12 -12 240 24" role="img" aria-label={t.track(lives, safe)}>
      {hearts}
      <path class={cx("nh-lock", safe && "nh-safe")} transform="translate(115)" d={PADLOCK} />
      <path class="nh-post" d="M131 -10v20" />
    </svg>
  );
}

function socket(n: number, lives: number) {
  const safe = n < SAFE_LIVES && lives >= SAFE_LIVES;
  return (
    <g key={n} transform={`translate(${23 * n + (n < SAFE_LIVES ? 0 : 9)})`}>
      <path class="nh-socket" d={HEART} />
      <path class={cx("nh-life", n < lives && "nh-alive", safe && "nh-safe")} d={HEART} />
    </g>
  );
}

export function Sketch({ strokes }: { strokes: number[][] }) {
  return (
    <svg class="nh-sketch" viewBox="-3 -3 105 105" aria-hidden="true">
      {strokes.map((stroke, n) => (
        <path key={n} d={`M${stroke.join(" ")}h0`} />
      ))}
    </svg>
  );
}

/** A word in play, with its enchantments. */
export function WordTile({ word, carrier }: { word: Word; carrier?: Sitter }) {
  const t = useText(TEXT);
  const chief = word.card.kind === "tribe_chief";
  const mirrored = word.enchantments.some((kind) => kind !== "memories");
  return (
    <span class={cx("nh-word", mirrored && "nh-mirrored", word.hush > 0 && "nh-hushed")}>
      {carrier && <Skull n={carrier.skull} label={t.carriedBy(carrier.name)} />}
      {word.hush > 0 && <Icon name="clock" />}
      {chief && <Emblem kind="tribe_chief" label={kindName("tribe_chief")} small />}
      {word.sketch.length > 0 && <Sketch strokes={word.sketch} />}
      {chief ? <span class="nh-name">{t.verbs}</span> : <Name card={word.card} />}
      {word.enchantments.length > 0 && (
        <span class="nh-spells">
          {word.enchantments.map((kind) => (
            <Emblem key={kind} kind={kind} label={kindName(kind)} small />
          ))}
        </span>
      )}
    </span>
  );
}

/** Someone's words, with the slips marked. Marks count code points, as Python does. */
export function Quoted({ quote }: { quote: Quote }) {
  const letters = [...quote.text];
  const cuts = [0, ...quote.marks.flat(), letters.length];
  const parts = cuts.slice(1).map((end, n) => letters.slice(cuts[n], end).join(""));
  return <bdi>{parts.map((part, n) => (n % 2 ? <mark key={n}>{part}</mark> : part))}</bdi>;
}
