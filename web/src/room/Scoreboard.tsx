import { useText } from "../i18n";
import { useRoom } from "../net/context";
import type { Result, Sitter } from "../net/types.gen";
import { Marigold, Skull } from "../ui";
import { TEXT } from "./text";

export interface Standing extends Sitter {
  marigolds: number;
}

/** Best first. */
export function standings(results: Result[]): Standing[] {
  const totals = new Map<number, Standing>();
  for (const { seats, outcome } of results) {
    seats.forEach((sitter, seat) => {
      const marigolds = (totals.get(sitter.guest)?.marigolds ?? 0) + (outcome.marigolds[seat] ?? 0);
      totals.set(sitter.guest, { ...sitter, marigolds });
    });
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
