/** The deck being edited. It outlasts a closed sheet and a reload, so no typing is lost. */

import { remembered, type Store } from "../state";
import type { Kind } from "./api";
import type { OwnCard, SavedDeck } from "./types.gen";

export interface Draft extends SavedDeck {
  /** The server has a deck with this id. */
  kept: boolean;
  changed: boolean;
}

const isDraft = (value: unknown) => Array.isArray((value as Draft | null)?.cards);

export const drafts: Record<Kind, Store<Draft | null>> = {
  characters: remembered<Draft | null>("draft.characters", null, isDraft),
  words: remembered<Draft | null>("draft.words", null, isDraft),
};

/** Café and cafe are one card; año and ano are two. */
const keyOf = ({ name }: OwnCard) =>
  name
    .toLowerCase()
    .normalize("NFKD")
    .replaceAll("n\u0303", "ñ")
    .replace(/[\p{Mn}\p{Cf}]/gu, "")
    .replace(/[‘’]/g, "'");

/** Those of the arriving cards that the deck does not have yet. */
export function fresh(deck: readonly OwnCard[], arriving: readonly OwnCard[]): OwnCard[] {
  const taken = new Set(deck.map(keyOf));
  return arriving.filter((card) => !taken.has(keyOf(card)));
}

export const matches = (card: OwnCard, query: string) =>
  keyOf(card).includes(keyOf({ ...card, name: query.trim() }));
