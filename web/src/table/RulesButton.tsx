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
  /** Opens the introduction by itself, the first time that this browser plays the game. */
  introduce: boolean;
}

export function RulesButton({ game, id, introduce }: RulesButtonProps) {
  const t = useText(TEXT);
  const [open, setOpen] = useState(false);
  const read = useStore(readHints);
  const hint = `intro.${id}`;
  const introducing = useStore(wantsHints) && introduce && !read.includes(hint);
  useBotsWait(open || introducing);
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

/** Bots do not play on while the only person at the table is reading. */
function useBotsWait(reading: boolean): void {
  const { session, room, isHost } = useRoom();
  const alone =
    isHost && !!room.playing?.seats.every((seat) => seat.bot || seat.guest === room.you);
  useEffect(() => {
    if (!reading || !alone || room.playing?.paused) return;
    session.request({ type: "pause", paused: true });
    return () => void session.request({ type: "pause", paused: false });
  }, [reading, alone]);
}
