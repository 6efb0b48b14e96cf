/** Who won, and the sums behind it. */

import { number } from "../../../i18n";
import { cx, Icon, Skull } from "../../../ui";
import type { Sitter } from "../../contract";
import { standings } from "../score";
import type { View } from "../types.gen";
import { playerName, playerSkull, setting, useWords } from "../wording";

/** More winners than this are not named in the heading, since the list crowns them. */
const MOST_NAMED = 2;

export function Standings({ view, seats }: { view: View; seats: Sitter[] }) {
  const t = useWords();
  const winners =
    view.ledger && !view.night.together ? view.ledger.champions : (view.result?.winners ?? []);
  const { together } = view.night;
  const rows = standings(view);
  if (together) rows.sort((a, b) => a.side - b.side);
  const crowned = together ? [] : winners;
  const uneven = !together && rows.some(({ count }) => count !== rows[0]?.count);
  const level = rows[0]?.keptEach === rows[1]?.keptEach;
  const why = winners.length > 1 ? t.wonBy.tie : level ? t.wonBy.kills : t.wonBy.offerings;
  const names = winners.map((side) => playerName(side, seats, view));
  const won = names.length > MOST_NAMED ? t.manyWin(names.length) : t.wins(names);
  const each = (share: number) => t.perHero(number(share, { maximumFractionDigits: 1 }));
  return (
    <>
      <h2 class="user-text">{together ? t.asOne(winners.length > 0) : won}</h2>
      {rows.length > 1 && !together && (
        <p class="df-aside">{uneven ? `${why} ${t.countedPerHero}` : why}</p>
      )}
      <ol class="plain-list df-standings">
        {rows.map(({ side, count, kept, kills, keptEach, killsEach }) => (
          <li key={side} class={cx(crowned.includes(side) && "df-won")}>
            <Skull n={playerSkull(side, seats, view)} />
            <p class="df-name" translate={false}>
              {crowned.includes(side) && <Icon name="crown" />}{" "}
              <bdi>{playerName(side, seats, view)}</bdi>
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
