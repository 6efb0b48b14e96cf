/** One room, from the door to the altar. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { useFamily } from "../family/useFamily";
import { useText } from "../i18n";
import { CertificateHelp, Listening } from "../listen";
import { type Here, RoomContext, useRoom } from "../net/context";
import { explain } from "../net/refusals";
import { Session } from "../net/session";
import { tokenFor } from "../net/token";
import { Altar, TvBetweenGames } from "../room/Altar";
import { rememberRoom, soloGame, startSolo } from "../room/arrival";
import { Door } from "../room/Door";
import { Interruptions, LinkBanner } from "../room/Interruptions";
import { Lobby } from "../room/Lobby";
import { Outside } from "../room/Outside";
import { TEXT } from "../room/text";
import { useStore } from "../state";
import { go, type Role } from "../state/route";
import { TableScreen } from "../table/TableScreen";
import { Button, Candle, Page, Skull, toast, useWakeLock } from "../ui";
import "../room/room.css";

export function RoomScreen({ code, role }: { code: string; role: Role }) {
  const session = useMemo(() => new Session(code, tokenFor(role)), [code, role]);
  useEffect(() => () => session.link.close(), [session]);
  useWakeLock();
  const starting = useSoloStart(session);
  const here = useHere(session, role);
  useFamily(here);
  const shut = useStore(session.shut);
  const outside = useStore(session.outside);
  const joined = here?.me !== undefined;
  useEffect(() => {
    if (joined) rememberRoom(code);
  }, [joined, code]);

  if (shut) return <Shut message={explain(shut)} />;
  return (
    <>
      {here && !starting ? (
        <RoomContext.Provider value={here}>
          <Scene />
          <Interruptions />
          <Listening />
        </RoomContext.Provider>
      ) : outside ? (
        <Outside session={session} outside={outside} code={code} role={role} />
      ) : (
        <Loading />
      )}
      <LinkBanner link={session.link} />
    </>
  );
}

function useHere(session: Session, role: Role): Here | null {
  const room = useStore(session.room);
  const table = useStore(session.table);
  const games = useStore(session.games);
  if (!room) return null;
  const me = room.guests.find((guest) => guest.id === room.you);
  const current = table && table.match === room.playing?.match ? table : null;
  const isHost = !!me && me.id === room.host;
  const ownsRoom = isHost && room.absent_host === null;
  return { session, room, role, me, games, isHost, ownsRoom, table: current };
}

function useSoloStart(session: Session): boolean {
  const [game, setGame] = useState(soloGame.get);
  useEffect(() => {
    if (!game) return;
    soloGame.set(null);
    startSolo(session, game).then((refusal) => {
      if (refusal) toast(explain(refusal), "bad");
      setGame(null);
    });
  }, [session, game]);
  return game !== null;
}

function Scene() {
  const { room, role, me, table } = useRoom();
  if (role === "guest" && !me) return <Door />;
  if (room.altar) return <Altar />;
  if (!room.playing) return role === "tv" ? <TvBetweenGames /> : <Lobby />;
  if (room.playing.unreadable) return <Unreadable match={room.playing.match} />;
  return table ? (
    <TableScreen key={table.match} playing={room.playing} table={table} />
  ) : (
    <Loading />
  );
}

function Loading() {
  const t = useText(TEXT);
  return (
    <Page class="center">
      <Candle size="5rem" />
      <h1 class="loading">{t.loading}</h1>
      <CertificateHelp />
    </Page>
  );
}

function Unreadable({ match }: { match: string }) {
  const t = useText(TEXT);
  const { isHost, send } = useRoom();
  return (
    <Page class="center">
      <Skull size="7rem" />
      <h1 class="loading">{t.unreadable}</h1>
      {isHost ? (
        <Button kind="primary" onClick={() => send({ type: "end", match })}>
          {t.endGame}
        </Button>
      ) : (
        <p>{t.hostCanEndIt}</p>
      )}
    </Page>
  );
}

function Shut({ message }: { message: string }) {
  const t = useText(TEXT);
  return (
    <Page class="center">
      <Skull size="7rem" />
      <h1 class="loading">{message}</h1>
      <Button kind="primary" onClick={() => go()}>
        {t.tryAnotherCode}
      </Button>
    </Page>
  );
}
