import { textOf, useText } from "../../i18n";
import type { Lesson } from "../contract";
import { DECKS, deckName, deckOf, KINDS } from "./faces";
import { CardBack, Emblem } from "./pieces";
import { Explained } from "./SeatSheet";
import { TEXT } from "./text";

export function intro(): Lesson[] {
  const { lessons } = textOf(TEXT);
  const decks = DECKS.map((deck) => <CardBack key={deck} deck={deck} />);
  return [
    { ...lessons.lives, art: <Emblem kind="gain_life" /> },
    { ...lessons.turn, art: <span class="nh-fan">{decks}</span> },
    { ...lessons.words, art: <Emblem kind="word" /> },
    { ...lessons.interrupt, art: <Emblem kind="lightning" /> },
  ];
}

export function Rules() {
  const t = useText(TEXT);
  return (
    <>
      {t.rules.map(([title, text]) => (
        <div key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </div>
      ))}
      {DECKS.map((deck) => (
        <div key={deck} class="nh-glossary stack">
          <h3>
            <CardBack deck={deck} /> {deckName(deck)}
          </h3>
          {KINDS.filter((kind) => deckOf(kind) === deck).map((kind) => (
            <Explained key={kind} kind={kind} />
          ))}
        </div>
      ))}
      <p class="small muted">{t.credit}</p>
    </>
  );
}
