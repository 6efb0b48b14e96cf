/** The frame around a game: the bar above it, and what the room adds below. */

import { useCallback, useEffect } from "preact/hooks";
import { coverOf, useGame } from "../games/catalog";
import { type GameModule, type TableProps, useEvents } from "../games/contract";
import { textOf } from "../i18n";
import { Microphones } from "../listen";
import { useRoom } from "../net/context";
import { explain, wording } from "../net/refusals";
import type { TableNow } from "../net/session";
import type { Playing } from "../net/types.gen";
import { Bar, TvCorner } from "../room/Bar";
import { QrCode } from "../room/Invitation";
import { announce, buzz, cx, Page, play, toast } from "../ui";
import { AfterGame, Onlooker, Paused } from "./Asides";
import { Guard } from "./Guard";
import { RulesButton } from "./RulesButton";
import { TEXT } from "./text";
import { Waiting } from "./Waiting";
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
  const props = useTableProps(game, playing, table);
  const title = coverOf(playing.game)?.title;
  const myTurn = table.waits.find(({ seats }) => seats.includes(props.seat ?? -1))?.id;
  useEffect(() => {
    if (!myTurn) return;
    buzz();
    play("turn");
    announce(textOf(TEXT).yourTurn);
  }, [myTurn]);
  useEvents(table.log, (events) => {
    const lines = events.flatMap((event) => game.describe(event, playing.seats) ?? []);
    if (lines.length) announce(lines.join(" "));
  });
  return (
    <>
      {props.tv ? (
        <TvBar title={title} playing={playing} table={table} />
      ) : (
        <Bar>
          <h1 class="sr-only">{title}</h1>
          <Waiting playing={playing} table={table} />
          <RulesButton
            game={game}
            id={playing.game}
            introduce={props.seat !== null && !table.outcome}
          />
        </Bar>
      )}
      <Microphones />
      {!props.tv && !table.outcome && <Onlooker playing={playing} table={table} />}
      <Guard>
        <game.Table {...props} />
      </Guard>
      {!props.tv && table.outcome && <AfterGame match={table.match} />}
      {playing.paused && !table.outcome && <Paused />}
    </>
  );
}

function useTableProps(game: GameModule, playing: Playing, table: TableNow): TableProps {
  const { session, role, isHost } = useRoom();
  const { match } = table;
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
  return {
    view: table.view,
    seat: table.seat,
    seats: playing.seats,
    log: table.log,
    waits: table.waits,
    outcome: table.outcome,
    language: playing.language,
    tv: role === "tv",
    host: isHost,
    replay: false,
    ask,
    onSignal,
    skip: (wait) => session.request({ type: "skip", match, wait }),
    async play(move, { wait, quiet } = {}) {
      const reply = await session.request({ type: "play", match, move, wait });
      if (reply.type === "ok") return null;
      const own = wording(game.refusals(), reply);
      if (!(quiet && own)) toast(own ?? explain(reply), "bad");
      return reply;
    },
  };
}

function TvBar({ title, playing, table }: Props & { title?: string }) {
  const { room } = useRoom();
  return (
    <div class="tv-bar">
      <h1 lang="es" translate={false}>
        {title}
      </h1>
      <Waiting playing={playing} table={table} />
      <TvCorner />
      {!room.settings.locked && (
        <span class="tv-join display">
          {room.code}
          <QrCode />
        </span>
      )}
    </div>
  );
}
