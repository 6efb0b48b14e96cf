// Written by tools/typescript.py from the Python schemas. Do not edit.

export interface Reading {
  kind: "characters" | "words";
  cards: OwnCard[];
  rows: number[];
  problems: Problem[];
  title: string;
  table: string[][];
  choices: Choices;
  sheets: string[];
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
  | "no_such_sheet"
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
  | "assumed_names"
  | "unknown_column"
  | "repeated_column"
  | "other_sheet";

export interface Choices {
  header: boolean | null;
  columns: ("hint" | "name" | "skip" | "surname" | "traits" | "word" | "young")[] | null;
  separator: "bar" | "comma" | "none" | "semicolon" | "tab" | null;
  encoding: "cp1252" | "cp850" | "mac-roman" | null;
  sheet: string | null;
}

export interface SavedDeck {
  id: string;
  name: string;
  kind: "characters" | "words";
  cards: OwnCard[];
}

export interface Shelf {
  decks: Listed[];
  keeps_family: boolean;
}

export interface Listed {
  id: string;
  name: string;
  kind: "characters" | "words";
  size: number;
  family: boolean;
}

export interface Plan {
  parts: PlannedPart[];
  pages: number;
  unprintable: string[];
}

export interface PlannedPart {
  id: string;
  title: string;
  pages: number;
  chosen: boolean;
}

export type ShelfCode =
  | "no_deck_name"
  | "too_many_decks"
  | "no_print_kit"
  | "no_such_part"
  | "empty_altar";

export type WorkCode = "busy";
