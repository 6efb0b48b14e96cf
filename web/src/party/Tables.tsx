/** On a phone: every table at a glance, with what this guest may do about each. */

import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Playing } from "../net/types.gen";
import { Button, Confirm, Panel, Sheet } from "../ui";
import { useGlance, useOversight } from "./overview";
import { TEXT } from "./text";
import "./party.css";

function useOwnTable(): Playing | undefined {
  const { room } = useRoom();
  return room.tables.find(({ seats }) => seats.some(({ guest }) => guest === room.you));
}

export function TablesStrip({ playing }: { playing: Playing }) {
  const t = useText(TEXT);
  const { room, isHost, send } = useRoom();
  const [open, setOpen] = useState(false);
  const own = useOwnTable();
  const isElsewhere = own && own.match !== playing.match;
  return (
    <div class="tables-strip">
      {(isHost || open) && <Overseeing />}
      <Button small kind="quiet" icon="list" onClick={() => setOpen(true)}>
        {t.tableOf(playing.number, room.tables.length)}
      </Button>
      {isElsewhere && own.over && (
        <Button small onClick={() => send({ type: "watch", match: null })}>
          {t.backToMine}
        </Button>
      )}
      {isElsewhere && !own.over && <p class="highlight small">{t.yoursIsNext(playing.number)}</p>}
      {isHost && room.tables.map((table) => <Stuck key={table.match} playing={table} />)}
      {open && <TablesSheet onClose={() => setOpen(false)} />}
    </div>
  );
}

/** For those whose game is over, while others play on. */
export function BetweenTables() {
  const t = useText(TEXT);
  const { room, send } = useRoom();
  const playing = room.tables.filter(({ over }) => !over);
  const [first] = playing;
  const match = room.stage ?? first?.match ?? null;
  return (
    <>
      <p class="center muted">{t.stillPlaying(playing.length)}</p>
      <Button kind="primary" icon="eye" onClick={() => send({ type: "watch", match })}>
        {t.watch}
      </Button>
    </>
  );
}

function Overseeing() {
  useOversight();
  return null;
}

function Stuck({ playing }: { playing: Playing }) {
  const { stuck } = useGlance(playing);
  return stuck ? <p class="table-stuck small user-text">{stuck}</p> : null;
}

function TablesSheet({ onClose }: { onClose: () => void }) {
  const t = useText(TEXT);
  const { room, isHost, send } = useRoom();
  const underWay = room.tables.filter(({ over }) => !over);
  const paused = underWay.every((table) => table.paused);
  const endAll = () => Promise.all(underWay.map(({ match }) => send({ type: "end", match })));
  return (
    <Sheet title={t.tables} onClose={onClose}>
      {room.tables.map((table) => (
        <TableCard key={table.match} playing={table} onClose={onClose} />
      ))}
      {isHost && underWay.length > 1 && (
        <div class="row spread">
          <Button
            icon={paused ? "play" : "pause"}
            onClick={() => send({ type: "pause", paused: !paused })}
          >
            {paused ? t.resumeAll : t.pauseAll}
          </Button>
          <Confirm icon="close" question={t.reallyEndAll} onConfirm={endAll}>
            {t.endAll}
          </Confirm>
        </div>
      )}
    </Sheet>
  );
}

function TableCard({ playing, onClose }: { playing: Playing; onClose: () => void }) {
  const t = useText(TEXT);
  const { room, isHost, send } = useRoom();
  const own = useOwnTable();
  const { done, progress, status, stuck, wait } = useGlance(playing);
  const { match, number, over, paused } = playing;
  const [seat] = playing.on_offer;
  const mayWatch = (!own || own.over) && match !== room.playing?.match;
  return (
    <Panel class="stack table-card">
      <div class="row spread">
        <h3>{own === playing ? `${t.table(number)} (${t.yours})` : t.table(number)}</h3>
        <span class="muted small">{progress}</span>
      </div>
      <progress value={done} aria-label={t.table(number)} />
      <p class={stuck ? "table-stuck user-text" : "user-text"}>{stuck || status}</p>
      <div class="row">
        {mayWatch && (
          <Button small icon="eye" onClick={() => send({ type: "watch", match }).then(onClose)}>
            {t.watch}
          </Button>
        )}
        {seat !== undefined && (
          <Button
            small
            kind="primary"
            onClick={() => send({ type: "take_seat", seat, match }).then(onClose)}
          >
            {t.takeOver(playing.seats[seat]?.name ?? "")}
          </Button>
        )}
        {isHost && !over && (
          <>
            {wait && (
              <Button
                key={wait.id}
                small
                icon="skip"
                onClick={() => send({ type: "skip", match, wait: wait.id })}
              >
                {t.skip}
              </Button>
            )}
            <Button small onClick={() => send({ type: "pause", paused: !paused, match })}>
              {paused ? t.resume : t.pause}
            </Button>
            <Confirm
              icon="close"
              question={t.reallyEnd}
              onConfirm={() => send({ type: "end", match })}
            >
              {t.end}
            </Confirm>
          </>
        )}
      </div>
    </Panel>
  );
}
