/** The TV with several tables: all of them at once, cutting to whichever has something to show. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { coverOf, useGame } from "../games/catalog";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Playing } from "../net/types.gen";
import { remembered, useStore } from "../state";
import { Button, cx, Icon, Page, Pressable, Skull } from "../ui";
import { useGlance, useOversight } from "./overview";
import { TEXT } from "./text";
import "./party.css";

const CUT_MS = 7000;
/** After a cut the overview stays a while, however much is happening. */
const REST_MS = 5000;

/** The number of the one table that this screen follows, or 0. */
const followed = remembered("tv.table", 0);

interface Cut {
  match: string;
  line: string;
}

interface Props {
  /** The table that the server is showing this screen. */
  children: ComponentChildren;
  corner: ComponentChildren;
}

export function TvTables({ children, corner }: Props) {
  const t = useText(TEXT);
  const { session, room } = useRoom();
  const { tables, playing } = room;
  useOversight();
  const number = useStore(followed);
  const chosen = tables.find((table) => table.number === number)?.match;
  const cut = useCut(tables);
  const match = chosen ?? room.stage ?? cut?.match;
  const open = useStore(session.link.status) === "open";
  useEffect(() => {
    if (match && open) session.request({ type: "watch", match });
  }, [session, match, open]);

  if (playing && playing.match === match) {
    return (
      <>
        {children}
        <div class="tv-cut">
          <strong class="display">{t.table(playing.number)}</strong>
          {/* A show speaks for itself, and soon leaves the line behind. */}
          {cut?.match === match && !room.stage && <span class="user-text">{cut.line}</span>}
          {chosen && (
            <Button small kind="quiet" onClick={() => followed.set(0)}>
              {t.allTables}
            </Button>
          )}
        </div>
      </>
    );
  }
  const across = tables.length <= 3 ? tables.length : Math.min(Math.ceil(tables.length / 2), 5);
  const down = Math.ceil(tables.length / across);
  return (
    <Page tv class="tv-tables">
      <div class="tv-bar">
        <h1 class="grow" lang="es" translate={false}>
          {coverOf(tables[0]?.game ?? "")?.title}
        </h1>
        {corner}
      </div>
      <ul
        class={cx("plain-list tv-table-grid", down === 1 ? "tv-few" : across > 2 && "tv-many")}
        style={{ "--across": across, "--down": down }}
      >
        {tables.map((table) => (
          <li key={table.match}>
            <Tile playing={table} />
          </li>
        ))}
      </ul>
    </Page>
  );
}

function useCut(tables: Playing[]): Cut | null {
  const { session } = useRoom();
  const game = useGame(tables[0]?.game ?? "");
  const [cut, setCut] = useState<Cut | null>(null);
  const [resting, setResting] = useState(false);
  useEffect(() => {
    if (!game || resting) return;
    return session.listen((update) => {
      if (update.type !== "overview") return;
      const { match, events, view, outcome, earlier } = update.table;
      const seats = tables.find((table) => table.match === match)?.seats;
      const event = events.find((each) => game.isBigMoment?.(each));
      if (!seats || earlier || !(event || (outcome && events.length))) return;
      const line = outcome ? game.verdict(outcome, seats) : game.describe(event, seats, view);
      setCut({ match, line: line ?? "" });
      setResting(true);
    });
  }, [session, game, tables, resting]);
  useEffect(() => {
    if (!resting) return;
    const timers = [
      setTimeout(() => setCut(null), CUT_MS),
      setTimeout(() => setResting(false), CUT_MS + REST_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [resting]);
  return cut;
}

function Tile({ playing }: { playing: Playing }) {
  const t = useText(TEXT);
  const { done, progress, status, awaited, winners } = useGlance(playing);
  return (
    <Pressable
      class={cx("tv-table panel", playing.over && "tv-table-over")}
      title={t.follow(playing.number)}
      onClick={() => followed.set(playing.number)}
    >
      <span class="tv-table-head">
        <span class="display highlight">{t.table(playing.number)}</span>
        <span class="muted">{progress}</span>
      </span>
      <progress value={done} aria-hidden="true" />
      <span class="tv-table-seats">
        {playing.seats.map(({ name, skull }, seat) => (
          <span key={seat} class={cx(awaited.includes(seat) && "tv-table-awaited")}>
            <Skull n={skull} />
            {awaited.includes(seat) && <Icon name="clock" />}
            {winners.includes(seat) && <Icon name="star" />}
            <bdi translate={false}>{name}</bdi>
          </span>
        ))}
      </span>
      <span class="tv-table-status user-text">{status}</span>
    </Pressable>
  );
}
