/** What the room has to say around a game. */

import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { TableNow } from "../net/session";
import type { Playing } from "../net/types.gen";
import { go } from "../state/route";
import { Reactions } from "../talk";
import { ActionBar, Button, Candle, Panel } from "../ui";
import { TEXT } from "./text";

/** For someone who is not playing right now, and the ways back in. */
export function Onlooker({ playing, table }: { playing: Playing; table: TableNow }) {
  const t = useText(TEXT);
  const { me, send } = useRoom();
  const own = table.seat;
  if (own !== null && !playing.seats[own]?.stand_in) return null;
  const sit = (seat: number) => () => send({ type: "take_seat", seat });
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
  const [free] = playing.on_offer;
  return (
    <Panel class="onlooker stack">
      <p class="small center">{me?.plays ? t.seatedNext : t.watching}</p>
      {free !== undefined && (
        <Button small kind="primary" onClick={sit(free)}>
          {t.takeOver(playing.seats[free]?.name ?? "")}
        </Button>
      )}
      <Reactions />
    </Panel>
  );
}

export function Paused() {
  const t = useText(TEXT);
  const { room, isHost, guest, send } = useRoom();
  return (
    <div class="paused stack center" role="status">
      <Candle size="6rem" />
      <h2>{t.paused}</h2>
      {isHost ? (
        <Button kind="primary" icon="play" onClick={() => send({ type: "pause", paused: false })}>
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
  const { room, isHost, guest, send } = useRoom();
  const replay = (
    <Button small kind="quiet" icon="again" onClick={() => go("replay", match)}>
      {t.replay}
    </Button>
  );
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
