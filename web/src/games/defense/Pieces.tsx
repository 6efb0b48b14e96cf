/** Small pictures for the screens around the board. */

import { useMemo } from "preact/hooks";
import { cx, Icon, Skull } from "../../ui";
import { Layers } from "../../ui/art/Layers";
import { ART, type Drawing, monsterDrawing, propDrawing, suitArt } from "./art";
import type { Card, Theme } from "./types.gen";
import { cardName, JACK } from "./wording";

const BOX = "-54 -54 108 108";
const HAT = { layers: ART.hat, paints: { deep: "#b3125f" } };

export function Picture({ drawing: { layers, paints } }: { drawing: Drawing }) {
  const drawn = useMemo(() => <Layers layers={layers} paints={paints} />, [layers, paints]);
  return (
    <svg class="df-picture" viewBox={BOX} aria-hidden="true">
      {drawn}
    </svg>
  );
}

export const MonsterPicture = ({ theme, suit }: { theme: Theme; suit: number }) => (
  <Picture drawing={monsterDrawing(theme, suit)} />
);

export const Loot = ({ theme }: { theme: Theme }) => (
  <Picture drawing={propDrawing(theme, "offering")} />
);

export function Pip({ suit }: { suit: number }) {
  return (
    <svg class="df-pip" viewBox={BOX} aria-hidden="true">
      <path d={suitArt(suit).pip} />
    </svg>
  );
}

const LENS = "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l5 5M7.5 10.5h6";
const GLYPHS = {
  pin: "M12 22C2 12 4.5 2.5 12 2.5S22 12 12 22M12 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  bulb: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  out: LENS,
  in: `${LENS}M10.5 7.5v6`,
};

/** The icons that only this game needs. */
export function Glyph({ name }: { name: keyof typeof GLYPHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

export function HeroPicture({ skull }: { skull: number }) {
  return (
    <span class="df-hero-picture">
      <Skull n={skull} />
      <Picture drawing={HAT} />
    </span>
  );
}

export const rankMark = (rank: number): string => "JQK"[rank - JACK] ?? String(rank);

export const suitStyle = (suit: number) => ({
  "--suit": suitArt(suit).paints.main,
  "--suit-deep": suitArt(suit).paints.deep,
});

/** Its size is its font size: a card is five letters wide. Without a card, it lies face down. */
export function PlayingCard({ card, theme }: { card?: Card; theme: Theme }) {
  if (!card) return <span class="df-card df-card-back own-colours" />;
  const [suit, rank] = card;
  const corner = (
    <span class="df-card-corner">
      {suit === null ? <Icon name="star" /> : rankMark(rank)}
      {suit !== null && <Pip suit={suit} />}
    </span>
  );
  return (
    <span
      class={cx("df-card own-colours", suit === null && "df-joker")}
      style={suit === null ? undefined : suitStyle(suit)}
      role="img"
      aria-label={cardName(card)}
    >
      {corner}
      {suit === null ? <Skull n={3} /> : <MonsterPicture theme={theme} suit={suit} />}
      {corner}
    </span>
  );
}
