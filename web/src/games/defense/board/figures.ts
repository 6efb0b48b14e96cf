/** Monsters, heroes and piles, the southernmost in front. */

import { PALETTE } from "../../../ui";
import { suitArt, suitOf } from "../art";
import { along, isWithin, type Point, SIDE, TURN, towards } from "../plane";
import { grown } from "../scenery/brush";
import type { Hero, Monster, Pile } from "../types.gen";
import { ordinal } from "../wording";
import { colourOf, disc, type Frame, line, ring, skullOf, tag } from "./frame";
import { progress } from "./show";

/** Where each offering lies in its heap. */
const HEAP: Point[] = [
  [-24, 10],
  [24, 10],
  [0, 24],
  [-14, -18],
  [16, -18],
  [0, -44],
];

type Standing = [at: Point, draw: (at: Point) => void];

const isMoving = ({ show }: Frame, [id]: Monster) => show.marches.has(id) || show.arrivals.has(id);

/** The tallest figure reaches this far from its base. */
export const TALLEST = 280;

function paintInOrder({ seen: [, top, , bottom], seen, tv }: Frame, figures: Standing[]): void {
  // A TV's panels let the board show around them.
  const [left, right] = tv ? [0, SIDE] : [seen[0], seen[2]];
  const shown = figures.filter(([at]) => isWithin(at, grown([left, top, right, bottom], TALLEST)));
  for (const [at, draw] of shown.sort((a, b) => a[0][1] - b[0][1])) draw(at);
}

export function paintResting(frame: Frame): void {
  const { view, told } = frame;
  paintInOrder(frame, [
    ...told.piles.map((pile) => pileOf(frame, pile)),
    ...view.monsters.filter((it) => !isMoving(frame, it)).map((it) => monsterOf(frame, it)),
    ...view.heroes.map((hero, index) => heroOf(frame, hero, index)),
  ]);
}

export function paintMoving(frame: Frame): void {
  const leaving = [...frame.show.leaving.values()].map(({ monster }) => monster);
  const monsters = [...frame.view.monsters.filter((it) => isMoving(frame, it)), ...leaving];
  paintInOrder(
    frame,
    monsters.map((it) => monsterOf(frame, it)),
  );
}

/** The ways that a marching pack has still to go. */
export function paintTracks({ pen, show }: Frame): void {
  const [first] = show.marches;
  if (!first) return;
  pen.beginPath();
  for (const { path } of show.marches.values()) {
    for (const [index, point] of path.entries()) pen[index ? "lineTo" : "moveTo"](...point);
  }
  Object.assign(pen, {
    strokeStyle: `${suitArt(suitOf(first[0])).paints.main}aa`,
    // Anything wider than one of the canvas's pixels is many times slower to stroke.
    lineWidth: 0.99 / pen.getTransform().a,
  });
  pen.stroke();
}

function monsterOf(frame: Frame, [id, x, y, life]: Monster): Standing {
  const { pen, sprites, show, now, view, still } = frame;
  const [march, arrival, leaving] = [show.marches, show.arrivals, show.leaving].map((spans) => {
    const span = spans.get(id);
    return span && progress(span, now);
  });
  const path = show.marches.get(id)?.path;
  const place: Point = path ? along(path, still ? Math.round(march ?? 1) : (march ?? 1)) : [x, y];
  const hop = still || !march ? 0 : 22 * Math.abs(Math.sin(march * 2.5 * TURN));
  return [
    place,
    (at) => {
      pen.globalAlpha = (arrival ?? 1) * (1 - (leaving ?? 0) ** 3);
      const size = still ? 1 : 0.3 + 0.7 * (arrival ?? 1);
      sprites.monster([at[0], at[1] - hop], suitOf(id), life > view.night.hits, size);
      if (life < view.night.hits) scar(frame, at);
      pen.globalAlpha = 1;
    },
  ];
}

/** A plaster, on a tough monster that has been hit. */
function scar({ pen }: Frame, [x, y]: Point): void {
  for (const angle of [TURN / 8, -TURN / 8]) {
    const strip = [-24, 24].map((length) => towards([x + 30, y - 10], angle, length));
    line(pen, strip, PALETTE.ink, 22);
    line(pen, strip, PALETTE.bone, 14);
  }
}

function heroOf(frame: Frame, hero: Hero, index: number): Standing {
  const { pen, sprites, show, now, told, view, seats, still, advice } = frame;
  const stride = show.strides.get(index);
  const shown = told.heroes[index] ?? hero;
  return [
    stride && !still ? along(stride.path, progress(stride, now)) : shown.at,
    ([x, y]) => {
      pen.save();
      pen.translate(x, y);
      if (shown.doing === "down") pen.rotate(TURN / 4);
      if (shown.doing === "down" || (advice?.hero === index && advice.dragged))
        pen.globalAlpha = 0.55;
      sprites.hero([0, 0], skullOf(frame, index), 1.12);
      pen.restore();
      if (!frame.tv && view.heroes.length > seats.length) {
        tag(frame, [x - 52, y + 24], String(ordinal(index, seats)), PALETTE.bone, 10);
      }
    },
  ];
}

function pileOf(frame: Frame, pile: Pile): Standing {
  const { pen, sprites } = frame;
  const count = pile.offerings;
  const colour = colourOf(frame, pile.hero);
  return [
    pile.at,
    ([x, y]) => {
      if (count) disc(pen, [x, y], 78, "#ffd54a2e");
      disc(pen, [x, y], 52, count ? colour : "#0c062499");
      ring(pen, [x, y], 52, count ? PALETTE.ink : `${colour}88`, 7);
      const heap = HEAP.slice(0, count).sort((a, b) => a[1] - b[1]);
      for (const [across, down] of heap) sprites.offering([x + across, y + down]);
      if (!count) return;
      sprites.badge([x - 30, y + 46], skullOf(frame, pile.hero));
      tag(frame, [x + 40, y + 48], String(count), colour, 10);
    },
  ];
}
