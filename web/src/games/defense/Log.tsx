/** What has just happened, in words. The room reads it aloud, so screen readers pass these by. */

import type { Entry, Sitter } from "../contract";
import type { Event } from "./types.gen";
import { describe } from "./wording";

interface LogProps {
  told: Entry<Event>[];
  seats: Sitter[];
}

/** These are plain enough on the board, and would crowd out the rest. */
const ROUTINE = new Set<Event["type"]>(["went", "took_back", "shot", "heroes_called"]);

function latest({ told, seats }: LogProps, count: number) {
  const news = told.filter(({ event }) => !ROUTINE.has(event.type)).slice(-count);
  return news.map((entry) => ({ ...entry, text: describe(entry.event, seats) }));
}

export function Caption(props: LogProps) {
  const [line] = latest(props, 1);
  if (!line?.live) return null;
  return (
    <p key={line.id} class="df-caption user-text" aria-hidden="true">
      {line.text}
    </p>
  );
}

export function Log(props: LogProps) {
  return (
    <ol class="plain-list df-log user-text" aria-hidden="true">
      {latest(props, 12)
        .reverse()
        .map(({ id, text, event }) => (
          <li key={id} class={`rise df-log-${event.type}`}>
            {text}
          </li>
        ))}
    </ol>
  );
}
