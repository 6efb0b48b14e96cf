/** The deck being edited. It outlasts a closed sheet and a reload, so no typing is lost. */

import { remembered, type Store } from "../state";
import type { Kind } from "./api";
import type { SavedDeck } from "./types.gen";

export interface Draft extends SavedDeck {
  /** The server has a deck with this id. */
  kept: boolean;
  changed: boolean;
  /** Whether the family holds it too, in a room whose family this browser keeps. */
  family?: boolean;
}

const isDraft = (value: unknown) => Array.isArray((value as Draft | null)?.cards);

export const drafts: Record<Kind, Store<Draft | null>> = {
  characters: remembered<Draft | null>("draft.characters", null, isDraft),
  words: remembered<Draft | null>("draft.words", null, isDraft),
};
