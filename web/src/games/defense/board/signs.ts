/** What every screen marks on the board: who is hurt, what is in danger, and what heroes intend. */

import { PALETTE } from "../../../ui";
import { times } from "../../../ui/art/Layers";
import { suitArt, suitOf } from "../art";
import { along, apart, clamp, isWithin, type Point, placeOf, TURN, towards } from "../plane";
import type { Pile } from "../types.gen";
import { colourOf, DANGER, disc, type Frame, line, pip, ring, tag } from "./frame";
import { progress } from "./show";

const HEARTS = 1;
const LONGEST_NAME = 8;

function heroAt({ show, told, now, still }: Frame, index: number): Point {
  const stride = show.strides.get(index);
  const at = told.heroes[index]?.at as Point;
  return stride && !still ? along(stride.path, progress(stride, now)) : at;
}

/** Cut short before the number that tells a player's heroes apart. */
function shortName({ words }: Frame, hero: number): string {
  const [, name = "", number = ""] = /^(.*?)( \d)?$/su.exec(words.name(hero)) ?? [];
  const letters = [...name];
  const cut = `${letters
    .slice(0, LONGEST_NAME - 1)
    .join("")
    .trim()}…`;
  return (letters.length > LONGEST_NAME ? cut : name) + number;
}

/** Beneath the figures: errands, and the kills that people are lining up. */
export function paintIntentions(frame: Frame): void {
  const { pen, told, pixel, advice } = frame;
  const places = new Map(told.monsters.map((monster) => [monster[0], placeOf(monster)]));
  for (const [index, { errand }] of told.heroes.entries()) {
    if (!errand) continue;
    const [from, to] = [heroAt(frame, index), places.get(errand.monster ?? -1) ?? errand.to];
    const colour = colourOf(frame, index);
    if (apart(from, to) > 150) line(pen, [from, to], colour, 3 * pixel, [1, 7 * pixel]);
    ring(pen, to, 60 + 4 * pixel, colour, 2 * pixel);
  }
  for (const [hero, monster] of told.stage === "heroes" ? told.claims : []) {
    const at = places.get(monster);
    if (!at || hero === advice?.hero) continue;
    line(pen, [heroAt(frame, hero), at], `${colourOf(frame, hero)}99`, 1.5 * pixel);
    ring(pen, at, 70, colourOf(frame, hero), 2.5 * pixel);
  }
}

/** Above the figures. */
export function paintPerils(frame: Frame): void {
  const { pen, told, view, pixel, growth, sprites, tv, words } = frame;
  const thieves = new Map(told === view ? view.thieves : []);
  for (const [x, y] of view.monsters.filter(([id]) => thieves.has(id)).map(placeOf)) {
    disc(pen, [x + 52 * growth, y - 92 * growth], 34 * growth, DANGER);
    sprites.offering([x + 52 * growth, y - 92 * growth], 0.9);
  }
  for (const pile of new Set(thieves.values())) {
    const [x, y] = (view.piles[pile] as Pile).at;
    ring(pen, [x, y], 92, PALETTE.ink, 6 * pixel);
    ring(pen, [x, y], 92, DANGER, 3.5 * pixel);
    tag(frame, [x, y - 92], "!", DANGER, 12);
  }
  for (const [index, { wounds }] of told.heroes.entries()) {
    const [x, y] = heroAt(frame, index);
    const [lives, top] = [told.combat.wounds, y - 190 * growth];
    if (tv) tag(frame, [x, top - 3 * pixel], shortName(frame, index), colourOf(frame, index), 9);
    for (const life of wounds ? times(lives) : []) {
      const at: Point = [x + (life - (lives - 1) / 2) * 11 * pixel, y + 40 * growth];
      pip(pen, at, HEARTS, 11 * pixel, life < lives - wounds ? DANGER : "#57497a");
    }
    if (told.pleas.some(({ hero, round }) => hero === index && round === told.round)) {
      tag(frame, [x, top - 15 * pixel], words.help, DANGER, 12);
    }
  }
}

/** A pointer at the screen's edge for each set that is beyond it, red if it is about to steal. */
export function paintBeyond(frame: Frame): void {
  const { pen, view, told, pixel, seen } = frame;
  if (told !== view) return;
  const [left, top, right, bottom] = seen;
  const thieves = new Map(view.thieves);
  const inset = 22 * pixel;
  const pointers: { at: Point; to: Point; suit: number; count: number; steals: boolean }[] = [];
  for (const [id, x, y] of view.monsters.filter((it) => !isWithin(placeOf(it), seen))) {
    const at: Point = [
      clamp(x, left + inset, right - inset),
      clamp(y, top + inset, bottom - inset),
    ];
    const [suit, steals] = [suitOf(id), thieves.has(id)];
    const same = pointers.find((it) => it.suit === suit && apart(it.at, at) < 140 * pixel);
    if (same) Object.assign(same, { count: same.count + 1, steals: same.steals || steals });
    else pointers.push({ at, to: [x, y], suit, count: 1, steals });
  }
  for (const { at, to, suit, count, steals } of pointers) {
    const colour = steals ? DANGER : suitArt(suit).paints.main;
    const heading = Math.atan2(to[1] - at[1], to[0] - at[0]);
    const head = [-0.13, 0, 0.13].map((turn) =>
      towards(at, heading + turn * TURN, (turn ? 12 : 21) * pixel),
    );
    line(pen, head, PALETTE.ink, 3 * pixel);
    pen.fillStyle = colour;
    pen.fill();
    disc(pen, at, 13 * pixel, colour);
    disc(pen, at, 11 * pixel, PALETTE.ink);
    pip(pen, at, suit, 15 * pixel, suitArt(suit).paints.main);
    const label = steals ? `${count}!` : String(count);
    tag(frame, towards(at, heading + TURN / 2, 17 * pixel), label, colour, 10);
  }
}

/** A hero who is out of the picture speaks from its edge, by name. */
export function paintSpeech(frame: Frame): void {
  const { pen, show, now, pixel, growth, seen, view, words } = frame;
  const [left, top, right, bottom] = seen;
  const lines: number[] = [];
  for (const [hero, { event, from }] of show.speeches) {
    const own = view.heroes[hero]?.seat === view.seat;
    const said = now >= from && !own && words.says(event);
    if (!said) continue;
    const at = heroAt(frame, hero);
    const text = isWithin(at, seen) ? said : `${shortName(frame, hero)}: ${said}`;
    pen.font = "800 12px Figtree, sans-serif";
    const half = (pen.measureText(text).width / 2 + 8) * pixel;
    let y = clamp(at[1] - 200 * growth - 18 * pixel, top + 12 * pixel, bottom - 12 * pixel);
    const step = (y > (top + bottom) / 2 ? -18 : 18) * pixel;
    while (lines.some((other) => Math.abs(other - y) < 17 * pixel)) y += step;
    lines.push(y);
    tag(frame, [clamp(at[0], left + half, right - half), y], text, colourOf(frame, hero), 12);
  }
}
