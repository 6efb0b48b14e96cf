/** The lobby's corner for own decks and printing. The sheets load when they are first opened. */

import { useState } from "preact/hooks";
import { plural, useText } from "../i18n";
import { useRoom } from "../net/context";
import { lazy } from "../net/lazy";
import { Button, Icon } from "../ui";

const DeckSheet = lazy(async () => (await import("./DeckSheet")).DeckSheet);
const PrintSheet = lazy(async () => (await import("./PrintSheet")).PrintSheet);

// Apart from the sheets' words, which would otherwise load with the lobby.
const en = {
  ownDecks: "Your own deck",
  print: "Print and play",
  deck: "Deck:",
  size: (size: number, mixed: boolean) =>
    `(${plural(size, "# card", "# cards")}${mixed ? ", mixed with Ofrenda’s" : ""})`,
  lacking: (count: number) =>
    `${plural(count, "It lacks # card", "It lacks # cards")} for this many players.`,
};
const es: typeof en = {
  ownDecks: "Tu propio mazo",
  print: "Imprime y juega",
  deck: "Mazo:",
  size: (size, mixed) =>
    `(${plural(size, "# carta", "# cartas")}${mixed ? ", junto con las de Ofrenda" : ""})`,
  lacking: (count) =>
    `${plural(count, "Le falta # carta", "Le faltan # cartas")} para tantos jugadores.`,
};

/** Which deck the room will play with. Everyone sees its name and size, and no more. */
export function DeckNote() {
  const t = useText({ en, es });
  const { deck } = useRoom().room.settings;
  if (!deck) return null;
  return (
    <p class="center small">
      {t.deck} <bdi class="user-text highlight">{deck.name}</bdi> {t.size(deck.size, deck.mixed)}
      {deck.lacking > 0 && (
        <strong>
          <br />
          <Icon name="warning" /> {t.lacking(deck.lacking)}
        </strong>
      )}
    </p>
  );
}

export function DeckTools() {
  const t = useText({ en, es });
  const { room, games, isHost } = useRoom();
  const [open, setOpen] = useState<"decks" | "print" | null>(null);
  const kind = games.find(({ id }) => id === room.settings.game)?.deck_kind ?? null;
  const close = () => setOpen(null);
  return (
    <>
      <DeckNote />
      <div class="stack">
        {isHost && kind && (
          <Button icon="edit" onClick={() => setOpen("decks")}>
            {t.ownDecks}
          </Button>
        )}
        <Button icon="download" onClick={() => setOpen("print")}>
          {t.print}
        </Button>
      </div>
      {open === "decks" && isHost && kind && <DeckSheet key={kind} kind={kind} onClose={close} />}
      {open === "print" && <PrintSheet kind={kind} onClose={close} />}
    </>
  );
}
