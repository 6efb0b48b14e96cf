/** What each card shows, from the art that the printer shares. */

import art from "../../../../src/ofrenda/art/no-hablan.json";
import { textOf } from "../../i18n";
import type { Card, Deck, Kind } from "./types.gen";

export { art };

export const WINNING_LIVES = 10;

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

/** A pair already shows its meaning. */
export const needsGloss = (card: Card): boolean => isSpelt(card) && !card.twin;

export function cardName(card: Card): string {
  const names = classOf(card);
  if (card.twin) return `${card.word} / ${card.twin}`;
  return names ? textOf(names) : card.word || kindName(card.kind);
}

const BREAKS = ["Necro-graphic", "Unforget-table", "muerto-gráfico", "imbo-rrables"];
/** A word to avoid is easier to know in one piece, so it is cut only past this many letters. */
const LONGEST_UNCUT = 14;

/** The pieces in which a name may be set, so that a long one takes more lines and not tiny type. */
export function linesOf(card: Card): string[] {
  const name = cardName(card);
  if (card.twin) return [`${card.word} / `, card.twin];
  if (isSpelt(card)) return halves([...name]);
  const marked = BREAKS.reduce((text, word) => text.replace(word.replace("-", ""), word), name);
  return marked.replace(/ /g, " -").split("-");
}

/** A phrase parts at the space nearest its middle, and a very long word at its middle. */
function halves(letters: string[]): string[] {
  const longer = (cut: number) => Math.max(cut, letters.length - cut);
  const middle = Math.ceil(letters.length / 2);
  const gaps = letters.flatMap((letter, n) => (letter === " " || letter === "-" ? n + 1 : []));
  const [gap = 0] = gaps.sort((a, b) => longer(a) - longer(b));
  const cut = longer(gap) <= Math.max(LONGEST_UNCUT, gap && middle + 4) ? gap : middle;
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")].filter(Boolean);
}

/** In letters. */
export const widthOf = (card: Card): number =>
  Math.max(...linesOf(card).map((line) => [...line.trim()].length));
