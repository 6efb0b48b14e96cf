// Written by tools/typescript.py from the Python schemas. Do not edit.

export interface Reading {
  kind: "characters" | "words";
  title: string;
  cards: OwnCard[];
  rows: number[];
  problems: Problem[];
}

/** A card that a family made. A forbidden word has only a name. */
export interface OwnCard {
  name: string;
  hint: string;
  traits: string[];
  young: boolean;
}

export interface Problem {
  row: number;
  code: Code;
  details: { [key: string]: string | number };
}

export type Code =
  | "too_big"
  | "too_many_cards"
  | "empty"
  | "unreadable"
  | "other_format"
  | "not_characters"
  | "not_words"
  | "no_name_column"
  | "no_name"
  | "name_too_long"
  | "not_a_word"
  | "repeated"
  | "cell_error"
  | "heading"
  | "hint_too_long"
  | "trait_too_long"
  | "too_many_traits"
  | "unclear_flower"
  | "extra_cell"
  | "open_quote"
  | "lost_letter"
  | "unclear_separator"
  | "maybe_title"
  | "maybe_header"
  | "unknown_column"
  | "repeated_column"
  | "other_sheet";

export interface SavedDeck {
  id: string;
  name: string;
  kind: "characters" | "words";
  cards: OwnCard[];
}

export interface Listed {
  id: string;
  name: string;
  kind: "characters" | "words";
  size: number;
}

export type ShelfCode = "no_deck_name" | "too_many_decks" | "busy";
