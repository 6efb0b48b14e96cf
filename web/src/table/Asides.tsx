/** What the room has to say around a game. */

import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { TableNow } from "../net/session";
import type { Playing } from "../net/types.gen";
import { BetweenTables, NextGameNote } from "../party";
import { go } from "../state/route";
import { Reactions } from "../talk";
import { ActionBar, Button, Candle, Panel } from "../ui";
import { TEXT } from "./text";

/** For someone who is not playing right now, and the ways back in. */
export function Onlooker({ playing, table }: { playing: Playing; table: TableNow }) {
  const t = useText(TEXT);
  const { room, me, isAudience, send } = useRoom();
  const own = table.seat;
  const sitsElsewhere = room.tables.some(({ seats }) =>
    seats.some(({ guest }) => guest === me?.id),
  );
  if (own === null && (sitsElsewhere || isAudience)) return null;
  if (own !== null && !playing.seats[own]?.stand_in) return null;
  const sit =
    (seat: number, { match } = playing) =>
    () =>
      send({ type: "take_seat", seat, match });
  if (own !== null) {
    return (
      <Panel class="onlooker row spread">
        <p>{t.standingIn}</p>
        <Button small kind="primary" onClick={sit(own)}>
          {t.takeBack}
        </Button>
      </Panel>
    );
  }
  const offering = [playing, ...room.tables].find(({ on_offer }) => on_offer.length) ?? playing;
  const [free] = offering.on_offer;
  return (
    <Panel class="onlooker stack">
      {me?.plays && room.settings.open_house ? (
        <NextGameNote />
      ) : (
        <p class="small center">{me?.plays ? t.seatedNext : t.watching}</p>
      )}
      {free !== undefined && (
        <Button small kind="primary" onClick={sit(free, offering)}>
          {t.takeOver(offering.seats[free]?.name ?? "")}
        </Button>
      )}
      <Reactions />
    </Panel>
  );
}

export function Paused() {
  const t = useText(TEXT);
  const { room, isHost, guest, send } = useRoom();
  const match = room.tables.every(({ paused }) => paused) ? null : room.playing?.match;
  return (
    <div class="paused stack center" role="status">
      <Candle size="6rem" />
      <h2>{t.paused}</h2>
      {isHost ? (
        <Button
          kind="primary"
          icon="play"
          onClick={() => send({ type: "pause", paused: false, match })}
        >
          {t.resume}
        </Button>
      ) : (
        <p class="user-text">{t.pausedBy(guest(room.host)?.name ?? "")}</p>
      )}
    </div>
  );
}

export function AfterGame({ match }: { match: string }) {
  const t = useText(TEXT);
  const { room, isHost, isAudience, guest, send } = useRoom();
  const replay = (
    <Button small kind="quiet" icon="again" onClick={() => go("replay", match)}>
      {t.replay}
    </Button>
  );
  if (isAudience) return null;
  const underWay = room.tables.some(({ over }) => !over);
  if (underWay || room.settings.open_house) {
    return (
      <ActionBar class="after-game">
        {room.settings.open_house ? <NextGameNote /> : <BetweenTables />}
        {replay}
      </ActionBar>
    );
  }
  if (!isHost) {
    return (
      <ActionBar class="after-game">
        <p class="center muted user-text">{t.whatNext(guest(room.host)?.name ?? "")}</p>
        {replay}
      </ActionBar>
    );
  }
  return (
    <ActionBar class="after-game">
      <Button kind="primary" wide icon="play" onClick={() => send({ type: "start" })}>
        {t.again}
      </Button>
      <Button small icon="back" onClick={() => send({ type: "end", match })}>
        {t.otherGame}
      </Button>
      <Button small icon="star" onClick={() => send({ type: "show_altar", shown: true })}>
        {t.altar}
      </Button>
      {replay}
    </ActionBar>
  );
}
