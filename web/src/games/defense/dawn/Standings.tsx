/** Who won, and the sums behind it. */

import { number } from "../../../i18n";
import { cx, Icon, Skull } from "../../../ui";
import type { Sitter } from "../../contract";
import { offeringsOf } from "../Team";
import type { View } from "../types.gen";
import { setting, useWords } from "../wording";

/** More winners than this are not named in the heading, since the list crowns them. */
const MOST_NAMED = 2;

function standingOf(view: View, seat: number) {
  const heroes = view.heroes.flatMap((hero, index) =>
    hero.seat === seat ? [{ ...hero, index }] : [],
  );
  const kept = heroes.reduce((sum, { index }) => sum + offeringsOf(view, index), 0);
  const kills = heroes.reduce((sum, hero) => sum + hero.kills, 0);
  const count = heroes.length;
  return { seat, count, kept, kills, keptEach: kept / count, killsEach: kills / count };
}

export function Standings({ view, seats }: { view: View; seats: Sitter[] }) {
  const t = useWords();
  const winners = view.result?.winners ?? [];
  const rows = seats
    .map((_, seat) => standingOf(view, seat))
    .sort((a, b) => b.keptEach - a.keptEach || b.killsEach - a.killsEach);
  const uneven = rows.some(({ count }) => count !== rows[0]?.count);
  const level = rows[0]?.keptEach === rows[1]?.keptEach;
  const why = winners.length > 1 ? t.wonBy.tie : level ? t.wonBy.kills : t.wonBy.offerings;
  const names = winners.map((seat) => seats[seat]?.name ?? "");
  const each = (share: number) => t.perHero(number(share, { maximumFractionDigits: 1 }));
  return (
    <>
      <h2 class="user-text">
        {names.length > MOST_NAMED ? t.manyWin(names.length) : t.wins(names)}
      </h2>
      {seats.length > 1 && <p class="df-aside">{uneven ? `${why} ${t.countedPerHero}` : why}</p>}
      <ol class="plain-list df-standings">
        {rows.map(({ seat, count, kept, kills, keptEach, killsEach }) => (
          <li key={seat} class={cx(winners.includes(seat) && "df-won")}>
            <Skull n={seats[seat]?.skull} />
            <p class="df-name" translate={false}>
              {winners.includes(seat) && <Icon name="crown" />} <bdi>{seats[seat]?.name}</bdi>
            </p>
            <p class="df-facts">
              {uneven && `${t.heroCount(count)} · `}
              <strong>{setting().count(kept)}</strong>
              {uneven && count > 1 && <strong>{` (${each(keptEach)})`}</strong>}
              {` · ${t.kills(kills)}`}
              {uneven && count > 1 && ` (${each(killsEach)})`}
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}
