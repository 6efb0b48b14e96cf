import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Result, Sitter } from "../net/types.gen";
import { Marigold, Skull } from "../ui";
import { TEXT } from "./text";

export interface Standing extends Sitter {
  marigolds: number;
}

/** Best first. Whoever had no seat in a game gets what its players got on average. */
export function standings(results: Result[]): Standing[] {
  const totals = new Map<number, Standing>();
  function give(sitter: Sitter, count: number) {
    const marigolds = (totals.get(sitter.guest)?.marigolds ?? 0) + count;
    totals.set(sitter.guest, { ...sitter, marigolds });
  }
  for (const { seats, outcome, sat_out } of results) {
    for (const [seat, sitter] of seats.entries()) give(sitter, outcome.marigolds[seat] ?? 0);
    const average = outcome.marigolds.reduce((sum, count) => sum + count, 0) / seats.length;
    for (const sitter of sat_out) give(sitter, Math.round(average));
  }
  return [...totals.values()].sort((a, b) => b.marigolds - a.marigolds);
}

export function Marigolds({ count }: { count: number }) {
  const t = useText(TEXT);
  return (
    <span class="marigolds display" role="img" aria-label={t.marigolds(count)}>
      <Marigold size="1.2em" />
      {count}
    </span>
  );
}

export function Scoreboard({ most }: { most?: number }) {
  const { room, guest } = useRoom();
  return (
    <ol class="plain-list scoreboard">
      {standings(room.results)
        .slice(0, most)
        .map((standing) => {
          const { name, skull } = guest(standing.guest) ?? standing;
          return (
            <li key={standing.guest}>
              <Skull n={skull} />
              <bdi class="guest-name" translate={false}>
                {name}
              </bdi>
              <Marigolds count={standing.marigolds} />
            </li>
          );
        })}
    </ol>
  );
}
