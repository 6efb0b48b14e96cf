/** What a room keeps, and who is kept out of it. */

import { useState } from "preact/hooks";
import { coverOf } from "../games/catalog";
import { useLanguage, useText } from "../i18n";
import { useRoom } from "../net/context";
import { go } from "../state/route";
import { Button, Confirm, Icon, Sheet, Skull } from "../ui";
import { rememberRoom } from "./arrival";
import { TEXT } from "./text";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Screens that see the room and are no guest's. */
export function Watchers() {
  const t = useText(TEXT);
  const { room, ownsRoom, send } = useRoom();
  if (!room.watching) return null;
  return (
    <div class="row center">
      <span class="muted small watchers">
        <Icon name="eye" />
        {t.watchers(room.watching)}
      </span>
      {ownsRoom && room.settings.locked && (
        <Button small kind="quiet" onClick={() => send({ type: "dismiss_watchers" })}>
          {t.dismissWatchers}
        </Button>
      )}
    </div>
  );
}

export function RemovedGuests() {
  const t = useText(TEXT);
  const { room, send } = useRoom();
  if (!room.removed.length) return null;
  return (
    <section class="stack">
      <h3>{t.removedGuests}</h3>
      {room.removed.map(({ guest, name, skull }) => (
        <div key={guest} class="row">
          <Skull n={skull} size="2.25rem" />
          <bdi class="guest-name grow" translate={false}>
            {name}
          </bdi>
          <Button small onClick={() => send({ type: "forgive", guest })}>
            {t.forgive}
          </Button>
        </div>
      ))}
    </section>
  );
}

/** For the host, on a server that deletes rooms. */
export function DeletionDate() {
  const t = useText(TEXT);
  const language = useLanguage();
  const { room, ownsRoom } = useRoom();
  if (!ownsRoom || !room.keep_days) return null;
  const date = new Date(Date.now() + room.keep_days * DAY_MS);
  const day = date.toLocaleDateString(language, { dateStyle: "long" });
  return <p class="center muted small">{t.deletedOn(day)}</p>;
}

export function Replays() {
  const t = useText(TEXT);
  const { room, ownsRoom, send } = useRoom();
  const [open, setOpen] = useState(false);
  const kept = room.results.map((result, n) => ({ ...result, n })).filter(({ replay }) => replay);
  if (!kept.length) return null;
  return (
    <>
      <Button icon="again" onClick={() => setOpen(true)}>
        {t.replays}
      </Button>
      <Sheet open={open} title={t.replays} onClose={() => setOpen(false)}>
        {kept.reverse().map(({ match, game, n }) => (
          <section key={match} class="stack">
            <h3 translate={false}>{`${n + 1}. ${coverOf(game)?.title ?? game}`}</h3>
            <div class="row spread">
              <Button icon="play" onClick={() => go("replay", match)}>
                {t.watchReplay}
              </Button>
              {ownsRoom && (
                <Confirm
                  icon="trash"
                  question={t.reallyDeleteReplay}
                  onConfirm={() => send({ type: "delete_replay", match })}
                >
                  {t.deleteReplay}
                </Confirm>
              )}
            </div>
          </section>
        ))}
      </Sheet>
    </>
  );
}

export function DeleteRoom() {
  const t = useText(TEXT);
  const { room, send } = useRoom();
  const question = room.family ? `${t.reallyDeleteRoom} ${t.altarStays}` : t.reallyDeleteRoom;
  async function forget() {
    if (!(await send({ type: "delete_room" }))) return;
    rememberRoom(null);
    go();
  }
  return (
    <Confirm icon="trash" question={question} onConfirm={forget}>
      {t.deleteRoom}
    </Confirm>
  );
}
