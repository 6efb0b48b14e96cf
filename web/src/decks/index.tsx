/** The lobby's corner for own decks and printing. The sheets load when they are first opened. */

import { useEffect, useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { call, isRefusal } from "../net/http";
import { lazy } from "../net/lazy";
import type { Refusal } from "../net/link";
import { Button, Icon } from "../ui";
import { TEXT } from "./lobby/text";

const DeckSheet = lazy(async () => (await import("./DeckSheet")).DeckSheet);
const PrintSheet = lazy(async () => (await import("./PrintSheet")).PrintSheet);
const AltarSheet = lazy(async () => (await import("./AltarSheet")).AltarSheet);

let kits: Promise<{ games: string[] } | Refusal> | undefined;

/** Most games can be printed, so the offer stands until the server says otherwise. */
function useHasKit(game: string): boolean {
  const [games, setGames] = useState<string[] | null>(null);
  useEffect(() => {
    kits ??= call("api/kits");
    kits.then((answer) => isRefusal(answer) || setGames(answer.games));
  }, []);
  return games?.includes(game) ?? true;
}

/** Which deck the room will play with. Everyone sees its name and size, and no more. */
export function DeckNote() {
  const t = useText(TEXT);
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
  const t = useText(TEXT);
  const { room, games, isHost } = useRoom();
  const [open, setOpen] = useState<"decks" | "print" | null>(null);
  const kind = games.find(({ id }) => id === room.settings.game)?.deck_kind ?? null;
  const hasKit = useHasKit(room.settings.game);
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
        {hasKit && (
          <Button icon="download" onClick={() => setOpen("print")}>
            {t.print}
          </Button>
        )}
      </div>
      {open === "decks" && isHost && kind && <DeckSheet key={kind} kind={kind} onClose={close} />}
      {open === "print" && hasKit && (
        <PrintSheet key={room.settings.game} kind={kind} onClose={close} />
      )}
    </>
  );
}

export function PrintAltar() {
  const t = useText(TEXT);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="download" onClick={() => setOpen(true)}>
        {t.printAltar}
      </Button>
      {open && <AltarSheet onClose={() => setOpen(false)} />}
    </>
  );
}
