/** Whom the table is waiting for. The host can tap it to do something about that. */

import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { TableNow } from "../net/session";
import type { Playing } from "../net/types.gen";
import { GuestList } from "../room/GuestList";
import { Button, Countdown, cx, Icon, Pressable, Sheet } from "../ui";
import { TEXT } from "./text";

const MOST_NAMED = 3;

export function Waiting({ playing, table }: { playing: Playing; table: TableNow }) {
  const t = useText(TEXT);
  const { room, isHost, guest, send } = useRoom();
  const [open, setOpen] = useState(false);
  const waits = table.waits.filter((wait) => wait.seats.length);
  const awaited = [...new Set(waits.flatMap((wait) => wait.seats))];
  const mine = waits.find((wait) => wait.seats.includes(table.seat ?? -1));
  const clock = [mine, ...waits].find((wait) => wait?.endsAt);

  function line(): string {
    if (table.outcome) return t.gameOver;
    if (playing.paused) return t.paused;
    if (mine) return t.yourTurn;
    if (awaited.length > MOST_NAMED) return t.waitingForMany(awaited.length);
    if (awaited.length) return t.waitingFor(awaited.map((seat) => playing.seats[seat]?.name ?? ""));
    const shown = table.waits.some((wait) => wait.pace === "show");
    if (!shown) return t.watchTheTable;
    return isHost ? t.youLead : t.hostLeads(guest(room.host)?.name ?? "");
  }

  async function skip() {
    const [wait] = waits;
    if (wait) await send({ type: "skip", match: table.match, wait: wait.id });
    setOpen(false);
  }

  const look = cx("waiting", mine && !playing.paused && "waiting-mine");
  const body = (
    <>
      {clock?.endsAt && clock.seconds && (
        <Countdown endsAt={clock.endsAt} seconds={clock.seconds} size="1.9em" />
      )}
      <span class="waiting-text user-text">{line()}</span>
    </>
  );
  if (!isHost || table.outcome) return <p class={look}>{body}</p>;
  return (
    <>
      <Pressable class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {body}
        <span class="sr-only">{t.hurry}</span>
        {awaited.length > 0 && <Icon name="down" />}
      </Pressable>
      <Sheet open={open} title={t.hurry} onClose={() => setOpen(false)}>
        <p class="muted">{t.hurryHelp}</p>
        <GuestList />
        {waits.length > 0 && (
          <Button icon="skip" onClick={skip}>
            {t.skip}
          </Button>
        )}
      </Sheet>
    </>
  );
}
