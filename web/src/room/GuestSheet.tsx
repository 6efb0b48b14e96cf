/** What a guest can do about themself, and the host about anyone. */

import { useState } from "preact/hooks";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Request } from "../net/link";
import { explain } from "../net/refusals";
import type { GuestView } from "../net/types.gen";
import { go } from "../state/route";
import { Button, Confirm, SendForm, Sheet, Skull, Toggle } from "../ui";
import { LONGEST_NAME, myName, rememberRoom } from "./arrival";
import { TEXT } from "./text";

export function GuestSheet({ guest, onClose }: { guest: GuestView; onClose: () => void }) {
  const t = useText(TEXT);
  const { session, room, isHost, ownsRoom, send } = useRoom();
  const [error, setError] = useState<string>();
  const { id } = guest;
  const mine = id === room.you;
  // A deputy changes nobody but themself and the bots, and a borrowed place is not one's own.
  const mayChange = ownsRoom || guest.bot || (mine && id !== room.absent_host);
  const sitter = room.tables
    .flatMap(({ over, seats }) => (over ? [] : seats))
    .find((s) => s.guest === id);
  const finish = async (request: Request) => (await send(request)) && onClose();

  async function rename(name: string) {
    const reply = await session.request({ type: "rename", guest: id, name });
    if (reply.type === "error") setError(explain(reply));
    else onClose();
    if (reply.type === "ok" && mine) myName.set(name);
    return false;
  }

  async function remove() {
    if (!(await send({ type: "remove", guest: id })) || !mine) return;
    rememberRoom(null);
    go();
  }

  return (
    <Sheet title={guest.name} onClose={onClose}>
      <div class="row center">
        <Skull key={guest.skull} n={guest.skull} size="5.5rem" class="pop" />
        {mayChange && (
          <Button
            small
            repeats
            icon="again"
            onClick={() => send({ type: "change_skull", guest: id })}
          >
            {t.otherSkull}
          </Button>
        )}
      </div>
      {!guest.bot && !mine && (
        <Button icon="bell" onClick={() => finish({ type: "nudge", guest: id })}>
          {t.nudge}
        </Button>
      )}
      {sitter && !sitter.bot && !sitter.stand_in && (
        <Button icon="bot" onClick={() => finish({ type: "stand_in", guest: id })}>
          {mine ? t.botForMe : t.botForThem}
        </Button>
      )}
      {mayChange && (ownsRoom || !sitter) && !room.settings.open_house && (
        <SendForm
          label={t.name}
          action={t.rename}
          value={guest.name}
          limit={LONGEST_NAME}
          error={error}
          onInput={() => setError(undefined)}
          onSend={rename}
        />
      )}
      {!guest.bot && (
        <Toggle
          label={t.playsNext}
          value={guest.plays}
          onChange={(plays) => send({ type: "sit", guest: id, plays })}
        />
      )}
      {!guest.bot && (
        <Toggle
          label={t.helpingHand}
          help={t.helpingHandHelp}
          value={guest.assisted}
          onChange={(assisted) => send({ type: "assist", guest: id, assisted })}
        />
      )}
      {isHost && !sitter && <Placing guest={guest} />}
      {ownsRoom && !guest.bot && !mine && (
        <Button
          icon="crown"
          unavailable={!guest.online && t.cannotHostAway}
          onClick={() => finish({ type: "make_host", guest: id })}
        >
          {t.makeHost}
        </Button>
      )}
      {guest.bot
        ? !sitter && (
            <Button kind="danger" icon="trash" onClick={remove}>
              {t.remove}
            </Button>
          )
        : (mine || ownsRoom) && (
            <Confirm
              icon="leave"
              question={mine ? t.reallyLeave : t.reallyRemove}
              onConfirm={remove}
            >
              {mine ? t.leave : t.remove}
            </Confirm>
          )}
    </Sheet>
  );
}

function Placing({ guest }: { guest: GuestView }) {
  const t = useText(TEXT);
  const { room, send } = useRoom();
  const others = room.guests.map((each) => each.id).filter((id) => id !== guest.id);
  const place = room.guests.indexOf(guest);
  const moveTo = (to: number) =>
    send({ type: "order", guests: [...others.slice(0, to), guest.id] });
  return (
    <div class="row spread">
      <span class="label" role="status">
        {t.seatNumber(place + 1)}
      </span>
      <span class="row">
        <Button
          small
          repeats
          icon="up"
          unavailable={place === 0 && t.firstAlready}
          onClick={() => moveTo(place - 1)}
        >
          {t.earlier}
        </Button>
        <Button
          small
          repeats
          icon="down"
          unavailable={place === others.length && t.lastAlready}
          onClick={() => moveTo(place + 1)}
        >
          {t.later}
        </Button>
      </span>
    </div>
  );
}
