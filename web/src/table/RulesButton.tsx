import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../games/contract";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import { RulesSheet } from "../room/Lessons";
import { useStore } from "../state";
import { IconButton, readHints, wantsHints } from "../ui";
import { TEXT } from "./text";

interface RulesButtonProps {
  game: GameModule;
  id: string;
  /** The introduction opens by itself, the first time that this browser plays the game. */
  plays: boolean;
}

export function RulesButton({ game, id, plays }: RulesButtonProps) {
  const t = useText(TEXT);
  const [open, setOpen] = useState(false);
  const read = useStore(readHints);
  const hint = `intro.${id}`;
  const introducing = useStore(wantsHints) && plays && !game.coached && !read.includes(hint);
  useReading(plays && (open || introducing));
  return (
    <>
      <IconButton icon="help" label={t.rules} onClick={() => setOpen(true)} />
      {open && <RulesSheet game={game} onClose={() => setOpen(false)} />}
      {introducing && (
        <RulesSheet game={game} brief onClose={() => readHints.set([...read, hint])} />
      )}
    </>
  );
}

/** The server holds this seat's clocks meanwhile. It forgets that with the socket. */
function useReading(reading: boolean): void {
  const { session } = useRoom();
  const connected = useStore(session.link.status) === "open";
  useEffect(() => {
    if (!reading || !connected) return;
    session.request({ type: "reading", reading: true });
    return () => {
      if (session.link.status.get() === "open")
        session.request({ type: "reading", reading: false });
    };
  }, [session, reading, connected]);
}
