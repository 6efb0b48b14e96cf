/** Following the room's other tables. */

import { useEffect, useState } from "preact/hooks";
import { useGame } from "../games/catalog";
import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Playing } from "../net/types.gen";
import { useStore } from "../state";
import { TEXT } from "./text";

const STUCK_MS = 60_000;

/** The server forgets what a screen follows when its socket closes. */
export function useOversight(): void {
  const { session } = useRoom();
  const open = useStore(session.link.status) === "open";
  useEffect(() => {
    if (!open) return;
    session.request({ type: "oversee", on: true });
    return () => void session.request({ type: "oversee", on: false });
  }, [session, open]);
}

export function useNow(everyMs: number): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

/** How a table is getting on. */
export function useGlance(playing: Playing) {
  const t = useText(TEXT);
  const { session, room } = useRoom();
  const game = useGame(playing.game);
  const seen = useStore(session.overviews)[playing.match];
  const now = useNow(5000);
  const wait = seen?.table.waits.find(({ seats }) => seats.length);
  const awaited = wait?.seats ?? [];
  const names = awaited.map((seat) => playing.seats[seat]?.name ?? "");
  const progress = seen && game?.progress?.(seen.table.view);
  const outcome = seen?.table.outcome;
  const quietMs = seen && wait && !playing.paused ? now - seen.movedAt : 0;

  function status(): string {
    if (outcome) return game?.verdict(outcome, playing.seats) ?? "";
    if (playing.paused) return t.paused;
    if (room.stage === playing.match) return t.onStage;
    return names.length ? t.waitingFor(names) : "";
  }

  return {
    wait,
    awaited,
    winners: outcome?.winners ?? [],
    done: outcome ? 1 : (progress?.done ?? 0),
    progress: outcome ? "" : (progress?.text ?? ""),
    status: status(),
    stuck: quietMs > STUCK_MS && t.stuck(playing.number, Math.floor(quietMs / 60_000), names),
  };
}
