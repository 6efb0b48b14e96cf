// Written by tools/typescript.py from the Python schemas. Do not edit.

export interface FamilyView {
  name: string;
  approving: boolean;
  is_host: boolean;
  is_keeper: boolean;
  people: PersonView[];
  chains: ChainView[];
}

export interface PersonView {
  id: string;
  revision: number;
  name: string;
  years: string;
  story: string;
  hint: string;
  traits: string[];
  picture: string | null;
  plays: boolean;
  by: string;
  waiting: boolean;
  removed: boolean;
  may: Rights;
  memories: MemoryView[];
}

/** What this screen may do with an entry. */
export interface Rights {
  change: boolean;
  undo: boolean;
  erase: boolean;
}

export interface MemoryView {
  id: string;
  revision: number;
  story: string;
  by: string;
  waiting: boolean;
  removed: boolean;
  may: Rights;
}

export interface ChainView {
  id: string;
  day: string;
  name: string;
  person: string | null;
  words: string[];
}

export type FamilyCode =
  | "nobody_named"
  | "empty_memory"
  | "field_too_long"
  | "too_many_loves"
  | "altar_full"
  | "too_many_memories"
  | "too_much_text"
  | "not_on_altar"
  | "not_yours"
  | "keeper_only"
  | "changed_meanwhile"
  | "nothing_to_undo"
  | "no_picture"
  | "not_a_picture"
  | "heic_picture"
  | "broken_picture"
  | "picture_too_big"
  | "too_many_pixels"
  | "not_a_keepsake"
  | "newer_keepsake"
  | "broken_keepsake"
  | "keepsake_too_big";
