/** How arriving cards join a deck that may have some of them already. */

import type { Column } from "./api";
import type { OwnCard } from "./types.gen";

/** Café and cafe are one card; año and ano are two. */
export const keyOf = (name: string) =>
  name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/n\u0303/g, "ñ")
    .replace(/[\p{Mn}\p{Cf}]/gu, "")
    .replace(/[‘’]/g, "'");

export interface Merge {
  /** The deck's own cards, with the corrections made. */
  kept: OwnCard[];
  added: OwnCard[];
  /** Each as it was, and as it will be. */
  corrected: [OwnCard, OwnCard][];
  same: number;
  /** The deck's cards that did not arrive. */
  absent: OwnCard[];
}

export function merge(deck: OwnCard[], arriving: OwnCard[], columns: readonly Column[]): Merge {
  const waiting = new Map(arriving.map((card) => [keyOf(card.name), card]));
  const result: Merge = { kept: [], added: [], corrected: [], same: 0, absent: [] };
  for (const old of deck) {
    const match = waiting.get(keyOf(old.name));
    waiting.delete(keyOf(old.name));
    const card = match ? corrected(old, match, columns) : old;
    if (!match) result.absent.push(old);
    else if (isSame(old, card)) result.same++;
    else result.corrected.push([old, card]);
    result.kept.push(card);
  }
  return { ...result, added: [...waiting.values()] };
}

/** A file changes only what it has a column for, so a bare list of names erases no hint. */
const corrected = (old: OwnCard, card: OwnCard, columns: readonly Column[]): OwnCard => ({
  name: card.name,
  hint: columns.includes("hint") || card.hint ? card.hint : old.hint,
  traits: columns.includes("traits") ? card.traits : old.traits,
  young: columns.includes("young") ? card.young : old.young,
});

const isSame = (a: OwnCard, b: OwnCard) =>
  a.name === b.name &&
  a.hint === b.hint &&
  a.young === b.young &&
  a.traits.join("\n") === b.traits.join("\n");
