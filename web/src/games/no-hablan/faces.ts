/** What each card shows, from the art that the printer shares. */

import art from "../../../../src/ofrenda/art/no-hablan.json";
import { textOf } from "../../i18n";
import type { Card, Deck, Kind } from "./types.gen";

export { art };

export const KINDS = Object.keys(art.cards) as Kind[];
export const DECKS = Object.keys(art.decks) as Deck[];

export const deckOf = (kind: Kind) => art.cards[kind].deck as Deck;
export const deckName = (deck: Deck): string => textOf(art.decks[deck].name);
export const deckColour = (deck: Deck): string => `var(--${art.decks[deck].colour})`;

export const kindName = (kind: Kind): string => textOf(art.cards[kind].name);
export const kindRule = (kind: Kind): string => textOf(art.cards[kind].rule);

const classOf = ({ word = "" }: Card) =>
  word.startsWith("#") ? art.classes[word as keyof typeof art.classes] : undefined;

/** It shows a word to be said, not the name of a class or of a card. */
export const isSpelt = (card: Card): boolean => Boolean(card.word) && !classOf(card);

export function cardName(card: Card): string {
  const names = classOf(card);
  return names ? textOf(names) : card.word || kindName(card.kind);
}

const BREAKS = ["Necro-graphic", "Unforget-table", "muerto-gráfico", "imbo-rrables"];

/** With soft hyphens, so that a long name takes another line instead of tiny type. */
export const breakable = (name: string): string =>
  BREAKS.reduce(
    (text, word) => text.replace(word.replace("-", ""), word.replace("-", "\u00ad")),
    name,
  );

export const sameCard = (a: Card, b: Card): boolean => a.kind === b.kind && a.word === b.word;
