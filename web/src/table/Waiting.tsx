/** Whom the table is waiting for, and for what. The host can tap it to do something about that. */

import { useState } from "preact/hooks";
import type { GameModule, WaitWords } from "../games/contract";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { TableNow, Wait } from "../net/session";
import type { Playing } from "../net/types.gen";
import { GuestList } from "../room/GuestList";
import { Button, Countdown, cx, Icon, Panel, Pressable, Sheet } from "../ui";
import { TEXT } from "./text";
import { mostPressing, ownWait, useLeader } from "./waits";

const MOST_NAMED = 3;

interface Props {
  game: GameModule;
  playing: Playing;
  table: TableNow;
}

export const wordsFor = ({ game, playing, table }: Props, wait: Wait): WaitWords | null =>
  game.explainWait?.(wait, { view: table.view, seats: playing.seats, seat: table.seat }) ?? null;

const namesIn = (wait: Wait, { seats }: Playing) =>
  wait.seats.map((seat) => seats[seat]?.name ?? "");

export function Waiting(props: Props) {
  const { playing, table } = props;
  const t = useText(TEXT);
  const { isHost } = useRoom();
  const leader = useLeader(table);
  const [open, setOpen] = useState(false);
  const mine = ownWait(table);
  const wait = mine ?? mostPressing(table.waits.filter(({ seats }) => seats.length));

  function lines(): [string, string?] {
    if (table.outcome) return [t.gameOver];
    if (playing.paused) return [t.paused];
    if (wait) {
      const words = wordsFor(props, wait);
      if (mine) return [words?.yours ?? t.yourTurn, words?.about];
      const names = namesIn(wait, playing);
      const many = names.length > MOST_NAMED;
      return [many ? t.waitingForMany(names.length) : t.waitingFor(names), words?.about];
    }
    if (!table.waits.some(({ pace }) => pace === "show")) return [t.watchTheTable];
    if (leader.away) return [t.hostAway(leader.name), leader.leads ? t.youMayLead : t.anyoneLeads];
    return [leader.leads ? t.youLead : t.hostLeads(leader.name)];
  }

  const [line, about] = lines();
  const look = cx("waiting", mine && !playing.paused && "waiting-mine");
  const body = (
    <>
      {wait?.endsAt && wait.seconds && (
        <Countdown endsAt={wait.endsAt} seconds={wait.seconds} size="1.9em" />
      )}
      <span class="waiting-lines">
        <span class="waiting-text user-text">{line}</span>{" "}
        {about && <span class="waiting-about user-text">{about}</span>}
      </span>
    </>
  );
  if (!isHost || table.outcome) return <p class={look}>{body}</p>;
  return (
    <>
      <Pressable class={look} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {body}
        <span class="sr-only">{t.hurry}</span>
        {wait && <Icon name="down" />}
      </Pressable>
      {open && <Hurry {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Each open wait with a button of its own, so that only the one that the host means is ended. */
function Hurry({ onClose, ...props }: Props & { onClose: () => void }) {
  const { playing, table } = props;
  const t = useText(TEXT);
  const { send } = useRoom();
  const waits = table.waits.filter(({ seats }) => seats.length);

  async function skip(wait: Wait) {
    await send({ type: "skip", match: table.match, wait: wait.id });
    onClose();
  }

  return (
    <Sheet title={t.hurry} question={waits.map(({ id }) => id).join()} onClose={onClose}>
      {waits.map((wait) => {
        const words = wordsFor(props, wait);
        const names = namesIn(wait, playing);
        return (
          <Panel key={wait.id} class="stack open-wait user-text">
            {words && <h3>{words.about}</h3>}
            <b>{t.waitingFor(names)}</b>
            {words && <p class="muted">{words.ifSkipped}</p>}
            <Button small icon="skip" onClick={() => skip(wait)}>
              {t.skip}
            </Button>
          </Panel>
        );
      })}
      <p class="muted">{t.hurryHelp}</p>
      <GuestList />
    </Sheet>
  );
}
