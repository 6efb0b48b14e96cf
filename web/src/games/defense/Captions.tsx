/** What has just happened, over the board. Screen readers hear it from the room instead. */

import { useCallback, useEffect, useState } from "preact/hooks";
import { cx } from "../../ui";
import type { Entry, Sitter } from "../contract";
import { isBlow } from "./telling";
import type { Event } from "./types.gen";
import { describe } from "./wording";

const MOST_LINES = 3;
const GRAVE_MS = 6000;
const PASSING_MS = 3000;
/** The rest is plain enough on the board. */
const PASSING: Event["type"][] = [
  "reshuffled",
  "lightning",
  "came_out",
  "got_up",
  "cut_short",
  "called",
];

export interface News extends Entry<Event> {
  grave: boolean;
  until: number;
}

/** The lines on show, and the way to add one. Passing news never pushes out a loss. */
export function useNews(): [News[], (entry: Entry<Event>) => void] {
  const [news, setNews] = useState<News[]>([]);
  const report = useCallback((entry: Entry<Event>) => {
    const grave = isBlow(entry.event) || entry.event.type === "fell";
    const rescue = entry.event.type === "killed" && typeof entry.event.rescued === "number";
    if (!(grave || rescue || PASSING.includes(entry.event.type))) return;
    const fresh = { ...entry, grave, until: Date.now() + (grave ? GRAVE_MS : PASSING_MS) };
    setNews((shown) => {
      const all = [...shown, fresh];
      const spare = all.length > MOST_LINES && (all.find((line) => !line.grave) ?? all[0]);
      return all.filter((line) => line !== spare);
    });
  }, []);
  useEffect(() => {
    if (!news.length) return;
    const soonest = Math.min(...news.map(({ until }) => until));
    const forget = () => setNews((shown) => shown.filter(({ until }) => until > soonest));
    const timer = setTimeout(forget, soonest - Date.now());
    return () => clearTimeout(timer);
  }, [news]);
  return [news, report];
}

export function Captions({ news, seats }: { news: News[]; seats: Sitter[] }) {
  return (
    <div class="df-captions user-text" aria-hidden="true">
      {news.map(({ id, event, grave }) => (
        <p key={id} class={cx("rise", grave && "df-grave")}>
          {describe(event, seats)}
        </p>
      ))}
    </div>
  );
}
