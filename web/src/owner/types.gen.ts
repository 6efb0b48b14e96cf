// Written by tools/typescript.py from the Python schemas. Do not edit.

export interface Rooms {
  rooms: RoomSummary[];
  more: boolean;
}

export interface RoomSummary {
  code: string;
  touched: number;
  guests: string[];
  waiting: string | null;
  family: string | null;
}

export interface Belongings {
  decks: KeptDeck[];
  families: KeptFamily[];
}

export interface KeptDeck {
  key: DeckKey;
  name: string;
  kind: "characters" | "words";
  size: number;
  here: boolean;
}

export interface DeckKey {
  owner: string;
  id: string;
}

export interface KeptFamily {
  id: string;
  name: string;
  people: number;
  touched: number;
}
