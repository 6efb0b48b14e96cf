/** One room, from the door to the altar. */

import { useEffect, useState } from "preact/hooks";
import { useFamily } from "../family/useFamily";
import { useText } from "../i18n";
import { CertificateHelp, Listening } from "../listen";
import { hereOf, RoomContext, useRoom } from "../net/context";
import { usePhone } from "../net/phone";
import { explain } from "../net/refusals";
import type { Session } from "../net/session";
import { IdleTv, TvTables } from "../party";
import { Altar, TvBetweenGames } from "../room/Altar";
import { rememberRoom, soloGame, startSolo } from "../room/arrival";
import { Interruptions, LinkBanner } from "../room/Interruptions";
import { Invitation } from "../room/Invitation";
import { JoinScreen } from "../room/JoinScreen";
import { Lobby } from "../room/Lobby";
import { Outside } from "../room/Outside";
import { FarLinkNews } from "../room/reach";
import { standings } from "../room/Scoreboard";
import { TEXT } from "../room/text";
import { AddSheet, Curtain, SharingContext, useSharingOf } from "../sharing";
import { Show } from "../show";
import { go, type Role } from "../state/route";
import { TableScreen, TvJoining } from "../table/TableScreen";
import { Button, Candle, Page, Skull, toast, useHelpingHand, useWakeLock } from "../ui";
import "../room/room.css";

export function RoomScreen({ code, role }: { code: string; role: Role }) {
  const phone = usePhone(code, role);
  const sharing = useSharingOf(phone, role);
  const { shown, covered } = sharing;
  const own = phone.sessions[0] as Session;
  const session = shown?.here.session ?? own;
  // The browser's own guest may have moved on, and left the phone to those who shared it.
  const awaitingSharers = !shown && phone.sessions.some((each) => each !== own && !each.room.get());
  const here = shown?.here ?? hereOf(own, role);
  const [shut, outside] = [session.shut.get(), session.outside.get()];
  const starting = useSoloStart(own);
  useFamily(here);
  useWakeLock();
  useHelpingHand(!!shown?.guest.assisted && !covered);
  useEffect(() => {
    if (shown) rememberRoom(code);
  }, [!shown, code]);

  if (shut) return <Shut message={explain(shut)} />;
  return (
    <SharingContext.Provider value={sharing}>
      {here && !starting && !awaitingSharers ? (
        <RoomContext.Provider key={session.token} value={here}>
          {covered ? <Curtain /> : <Scene />}
          {phone.newcomer && <AddSheet session={phone.newcomer} />}
          <Interruptions />
          <Listening />
          {here.ownsRoom && <FarLinkNews />}
          {role === "tv" && <Show standings={standings(here.room.results)} />}
        </RoomContext.Provider>
      ) : outside && !awaitingSharers ? (
        <Outside session={session} outside={outside} code={code} role={role} />
      ) : (
        <Loading />
      )}
      <LinkBanner link={session.link} />
    </SharingContext.Provider>
  );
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
  const { room, role, me, isAudience } = useRoom();
  const tv = role === "tv";
  if (role === "guest" && !me && !isAudience) return <JoinScreen />;
  if (room.altar) return <Altar />;
  if (!room.playing && !tv) return <Lobby />;
  if (!room.playing) {
    return room.settings.open_house ? (
      <IdleTv>
        <Invitation />
      </IdleTv>
    ) : (
      <TvBetweenGames />
    );
  }
  if (tv && room.tables.length > 1)
    return (
      <TvTables corner={<TvJoining />}>
        <AtTable />
      </TvTables>
    );
  return <AtTable />;
}

function AtTable() {
  const { room, table } = useRoom();
  if (!room.playing) return null;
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
