/** The sums behind the standings, to be shown. The server says who has won. */

import type { Pack, View } from "./types.gen";

export const pilesOf = (view: View, hero: number) => view.piles.filter((it) => it.hero === hero);

export const offeringsOf = (view: View, hero: number): number =>
  pilesOf(view, hero).reduce((sum, pile) => sum + pile.offerings, 0);

export const offeringsLeft = (view: View): number =>
  view.piles.reduce((sum, pile) => sum + pile.offerings, 0);

/** On a real table: those of a set that are out or yet to come. */
export const figuresOf = ({ out, waiting }: Pack): number =>
  out.small + out.big + waiting.small + waiting.big;

/** On a real table each hero stands alone, and on the screen each seat does. */
const sideOf = (view: View, hero: number) => (view.ledger ? hero : (view.heroes[hero]?.seat ?? 0));

function standingOf(view: View, side: number) {
  const own = [...view.heroes.keys()].filter((hero) => sideOf(view, hero) === side);
  const kept = own.reduce((sum, index) => sum + offeringsOf(view, index), 0);
  const kills = own.reduce((sum, index) => sum + (view.heroes[index]?.kills ?? 0), 0);
  const count = own.length;
  return { side, count, kept, kills, keptEach: kept / count, killsEach: kills / count };
}

type Standing = ReturnType<typeof standingOf>;

const ahead = (a: Standing, b: Standing) => b.keptEach - a.keptEach || b.killsEach - a.killsEach;

export const standings = (view: View): Standing[] =>
  [...new Set(view.heroes.map((_, hero) => sideOf(view, hero)))]
    .map((it) => standingOf(view, it))
    .sort(ahead);

/** The seat that is ahead alone, if the seats are competing. */
export function leader(view: View): number | undefined {
  const [first, second] = standings(view);
  return !view.night.together && first && second && ahead(first, second) ? first.side : undefined;
}
