/** The frame around a game: the bar above it, and what the room adds below. */

import { useCallback, useEffect, useRef } from "preact/hooks";
import { coverOf, useGame } from "../games/catalog";
import { type GameModule, type TableProps, useEvents } from "../games/contract";
import { textOf } from "../i18n";
import { Microphones } from "../listen";
import { useRoom } from "../net/context";
import { explain, wording } from "../net/refusals";
import type { TableNow } from "../net/session";
import type { Playing } from "../net/types.gen";
import { TablesStrip } from "../party";
import { Bar, TvCorner } from "../room/Bar";
import { QrCode } from "../room/Invitation";
import { PassBar } from "../sharing";
import { DraftScope } from "../state";
import { showLog } from "../talk";
import { announce, buzz, cx, Glow, Hint, Page, play, toast, useQuestion } from "../ui";
import { AfterGame, Onlooker, Paused } from "./Asides";
import { ErrorBoundary } from "./ErrorBoundary";
import { RulesButton } from "./RulesButton";
import { TEXT } from "./text";
import { Waiting, wordsFor } from "./Waiting";
import { ownWait, useLeader } from "./waits";
import "./table.css";

interface Props {
  playing: Playing;
  table: TableNow;
}

export function TableScreen({ playing, table }: Props) {
  const { role } = useRoom();
  const game = useGame(playing.game);
  const tv = role === "tv";
  return (
    <Page tv={tv} bare={game?.bare || !tv} class={cx("table-screen", game?.bare && "table-bare")}>
      {game && <Framed game={game} playing={playing} table={table} />}
    </Page>
  );
}

function Framed({ game, playing, table }: Props & { game: GameModule }) {
  const { room } = useRoom();
  const props = useTableProps(game, playing, table);
  const title = coverOf(playing.game)?.title;
  const myTurn = ownWait(table);
  // Being done with a question is no reason to hold a tap; only a new one is.
  const asked = useRef(myTurn?.id);
  asked.current = table.outcome ? "over" : (myTurn?.id ?? asked.current);
  useQuestion(asked.current);
  useEffect(() => {
    if (!myTurn) return;
    buzz();
    play("turn");
    announce(wordsFor({ game, playing, table }, myTurn)?.yours ?? textOf(TEXT).yourTurn);
  }, [myTurn?.id]);
  useEvents(table.log, (events) => {
    const lines = events.flatMap((event) => game.describe(event, playing.seats, table.view) ?? []);
    if (lines.length) announce(lines.join(" "));
  });
  return (
    <>
      {props.tv ? (
        <TvBar game={game} title={title} playing={playing} table={table} />
      ) : (
        <Bar>
          <h1 class="sr-only">{title}</h1>
          <Waiting game={game} playing={playing} table={table} />
          <RulesButton
            game={game}
            id={playing.game}
            plays={props.seat !== null && !table.outcome}
          />
        </Bar>
      )}
      <PassBar />
      {props.assisted && <Hint id="hear">{textOf(TEXT).tapToHear}</Hint>}
      {!props.tv && room.tables.length > 1 && <TablesStrip playing={playing} />}
      <Microphones />
      {myTurn && !playing.paused && <Glow key={myTurn.id} />}
      {!props.tv && !table.outcome && <Onlooker playing={playing} table={table} />}
      <ErrorBoundary>
        <DraftScope.Provider value={`${table.match}/${table.seat}`}>
          <game.Table {...props} />
        </DraftScope.Provider>
      </ErrorBoundary>
      {!props.tv && table.outcome && <AfterGame match={table.match} />}
      {playing.paused && !table.outcome && <Paused />}
    </>
  );
}

function useTableProps(game: GameModule, playing: Playing, table: TableNow): TableProps {
  const { session, role, me, isHost, send } = useRoom();
  const { leads, through } = useLeader(table);
  const { match } = table;
  const underWay = useRoom().room.tables.some(({ over }) => !over);
  const ask = useCallback<TableProps["ask"]>(
    async (question) => {
      // An answer would be stale by the time the link came back.
      if (session.link.status.get() !== "open") return null;
      const reply = await session.request({ type: "ask", match, question });
      return reply.type === "ok" ? reply.answer : null;
    },
    [session, match],
  );
  const onSignal = useCallback<TableProps["onSignal"]>(
    (listener) => session.listen((it) => it.type === "signal" && listener(it.seat, it.signal)),
    [session],
  );
  async function again(options: Record<string, unknown>) {
    if (await send({ type: "configure", game: playing.game, options })) send({ type: "start" });
  }
  return {
    view: table.view,
    seat: table.seat,
    seats: playing.seats,
    log: table.log,
    waits: table.waits,
    outcome: table.outcome,
    language: playing.language,
    tv: role === "tv",
    leads,
    assisted: !!me?.assisted,
    showLog,
    again: isHost && !underWay ? again : null,
    replay: false,
    ask,
    onSignal,
    skip: (wait) => through.request({ type: "skip", match, wait }),
    async play(move, { wait, quiet } = {}) {
      const reply = await session.request({ type: "play", match, move, wait });
      if (reply.type === "ok") return null;
      const own = wording(game.refusals(), reply);
      if (!(quiet && own)) toast(own ?? explain(reply), "bad");
      return reply;
    },
  };
}

function TvBar({ game, title, playing, table }: Props & { game: GameModule; title?: string }) {
  return (
    <div class="tv-bar">
      <h1 lang="es" translate={false}>
        {title}
      </h1>
      <Waiting game={game} playing={playing} table={table} />
      <TvJoining />
    </div>
  );
}

/** The right end of a TV's bar. */
export function TvJoining() {
  const { room } = useRoom();
  return (
    <>
      <TvCorner />
      {!room.settings.locked && !room.settings.hide_code && (
        <span class="tv-join display">
          {room.code}
          <QrCode />
        </span>
      )}
    </>
  );
}
