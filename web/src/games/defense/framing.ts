/** What the camera should keep in the picture. */

import { apart, around, endOf, MIDDLE, nearest, type Point, placeOf, SIDE } from "./plane";
import type { Event, Hero, View } from "./types.gen";

/** A monster this near to a hero is part of that hero's fight. */
const ENGAGED = 900;
const MOST_TARGETS = 3;

const placesOf = (view: View, ids: number[]) =>
  view.monsters.filter(([id]) => ids.includes(id)).map(placeOf);

/** Where a card's pack ends up, with the church to tell the way by. */
export function packOf(events: Event[]): Point[] {
  const places = events.flatMap((event) => {
    if (event.type === "marched") return event.paths.map(([, path]) => endOf(path));
    return event.type === "came_out" ? event.monsters.map(placeOf) : [];
  });
  return places.length ? [...places, MIDDLE] : [];
}

/** Whom and what a card strikes. */
export const victimsOf = (events: Event[], before: View): Point[] =>
  events.flatMap((event) => {
    if (event.type === "attacked") return [before.heroes[event.hero]?.at as Point];
    return event.type === "stole" ? [event.at] : [];
  });

/** The heroes' turn as an onlooker wants it: every hero, fight and thief, and what is next. */
export function fightsOf(view: View): Point[] {
  const heroes = view.heroes.map(({ at }) => at);
  const foes = view.monsters
    .map(placeOf)
    .filter((at) => heroes.some((it) => apart(at, it) < ENGAGED));
  const thieves = placesOf(
    view,
    view.thieves.map(([id]) => id),
  );
  const next = nearest(view.monsters, placeOf, MIDDLE, SIDE);
  return [next ? placeOf(next) : MIDDLE, MIDDLE, ...heroes, ...foes, ...thieves];
}

/** One hero's walk, its best targets or else the nearest monster, and thieves at its piles. */
export function concernsOf(view: View, index: number, targets: number[]): Point[] {
  const { at } = view.heroes[index] as Hero;
  const prey = nearest(view.monsters, placeOf, at, 2 * SIDE);
  const thieves = view.thieves.filter(([, pile]) => view.piles[pile]?.hero === index);
  const ids = [...targets.slice(0, MOST_TARGETS), ...thieves.map(([id]) => id)];
  if (!targets.length && prey) ids.push(prey[0]);
  const reach = prey ? view.combat.hero_walk : view.combat.hero_run;
  return [...around(at, 0.7 * reach), ...placesOf(view, ids)];
}
