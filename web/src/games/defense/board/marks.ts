/** Advice drawn on the board: where a hero can go, whom it could shoot, who could reach it. */

import { PALETTE } from "../../../ui";
import { endOf, type Point, SIDE, TURN, towards } from "../plane";
import type { Monster, Terrain, Village } from "../types.gen";
import type { Contour } from "./contour";
import {
  type Advice,
  BODY,
  bodyAt,
  colourOf,
  DANGER,
  type Frame,
  line,
  ring,
  skullOf,
  tag,
} from "./frame";

const ROOFED: Terrain[] = ["church", "house", "tomb"];

/** Those of the monsters that have come to rest. */
function placesOf({ view, show }: Frame, ids: number[]): [number, Point][] {
  const byId = new Map<number, Monster>(view.monsters.map((monster) => [monster[0], monster]));
  return ids.flatMap((id) => {
    const monster = byId.get(id);
    if (!monster || show.marches.has(id) || show.arrivals.has(id)) return [];
    return [[id, [monster[1], monster[2]]]];
  });
}

function shade({ pen, pixel }: Frame, contour: Contour | undefined, colour: string, width: number) {
  if (!contour) return;
  Object.assign(pen, { fillStyle: `${colour}22`, strokeStyle: colour, lineWidth: width * pixel });
  pen.fill(contour.area);
  pen.stroke(contour.edge);
}

function openGround({ pieces }: Village): Path2D {
  const open = new Path2D();
  open.rect(0, 0, SIDE, SIDE);
  for (const [kind, [left, top, right, bottom]] of pieces) {
    if (ROOFED.includes(kind)) open.rect(left, top, right - left, bottom - top);
  }
  return open;
}

/** Beneath the figures. */
export function paintGroundMarks(frame: Frame): void {
  const { pen, advice, view, intents, pixel, sprites } = frame;
  for (const { hero, path, ran } of intents) {
    line(pen, path, colourOf(frame, hero), 2.5 * pixel, [(ran ? 1 : 6) * pixel, 6 * pixel]);
    pen.globalAlpha = 0.5;
    sprites.hero(endOf(path), skullOf(frame, hero));
    pen.globalAlpha = 1;
  }
  if (!advice) return;
  pen.save();
  pen.clip(openGround(view.village), "evenodd");
  shade(frame, advice.run, PALETTE.marigold, 1.2);
  shade(frame, advice.walk, PALETTE.turquoise, 2.5);
  pen.restore();
  const from = advice.plan ? endOf(advice.plan.path) : (view.heroes[advice.hero]?.at as Point);
  ring(pen, from, 66, PALETTE.gold, 3 * pixel);
  for (const [, at] of placesOf(frame, advice.biters)) {
    line(pen, [at, from], DANGER, 2 * pixel, [2 * pixel, 5 * pixel]);
  }
  const targets = advice.targets.map(([id]) => id);
  for (const [id, at] of placesOf(frame, targets)) {
    ring(pen, at, 58, PALETTE.bone, 2 * pixel);
    if (id === advice.aimed) line(pen, [from, at], `${PALETTE.gold}cc`, 2 * pixel);
  }
}

/** In a crowd, only tags that have room are drawn. The other targets keep their rings. */
function paintOdds(frame: Frame, { targets, aimed }: Advice): void {
  const { pixel, words } = frame;
  const needs = new Map(targets);
  const tagged: Point[] = [];
  for (const [id, [x, y]] of placesOf(frame, [aimed ?? -1, ...needs.keys()])) {
    const covers = ([otherX, otherY]: Point) =>
      Math.abs(x - otherX) < 34 * pixel && Math.abs(y - otherY) < 100 + 14 * pixel;
    if (tagged.some(covers)) continue;
    tagged.push([x, y]);
    const colour = id === aimed ? PALETTE.gold : PALETTE.bone;
    tag(frame, [x, y + 36 + 4 * pixel], words.odds(needs.get(id) ?? 0), colour, 11);
  }
}

/** Crosshairs, on the monster that Fire would shoot. */
function paintSights({ pen, pixel, growth }: Frame, at: Point): void {
  const radius = BODY * growth + 3 * pixel;
  for (const [colour, width] of [[PALETTE.ink, 5] as const, [PALETTE.gold, 2.5] as const]) {
    ring(pen, at, radius, colour, width * pixel);
    for (const turn of [0, 0.25, 0.5, 0.75]) {
      const hair = [-4, 6].map((off) => towards(at, turn * TURN, radius + off * pixel));
      line(pen, hair, colour, width * pixel);
    }
  }
}

/** Above the figures. */
export function paintTags(frame: Frame): void {
  const { pen, advice, pixel, sprites, words } = frame;
  if (!advice) return;
  for (const [, [x, y]] of placesOf(frame, advice.biters))
    tag(frame, [x - 48, y - 84], "!", DANGER, 10);
  for (const [, at] of placesOf(frame, [advice.aimed ?? -1]))
    paintSights(frame, bodyAt(at, frame.growth));
  paintOdds(frame, advice);
  if (advice.pointer) paintPointer(frame, bodyAt(advice.pointer, frame.growth));
  if (!advice.plan) return;
  const { path, ran, cost, hero } = advice.plan;
  const [x, y] = endOf(path);
  const colour = ran ? PALETTE.marigold : PALETTE.turquoise;
  line(pen, path, PALETTE.ink, 6 * pixel);
  line(pen, path, colour, 3.5 * pixel);
  pen.globalAlpha = advice.dragged ? 1 : 0.6;
  sprites.hero([x, y], skullOf(frame, hero), 1.12);
  pen.globalAlpha = 1;
  tag(frame, [x, y - 190 - 14 * pixel], words.inches(cost), colour, 14);
}

/** The coach's arrow. It comes from below where there is no room above. */
function paintPointer({ pen, pixel, seen }: Frame, at: Point): void {
  const radius = 90 + 8 * pixel;
  const way = at[1] - radius - 40 * pixel < seen[1] ? TURN / 4 : -TURN / 4;
  const tip = towards(at, way, radius + 5 * pixel);
  const barb = (turn: number) => towards(tip, way + turn * TURN, 16 * pixel);
  for (const [colour, width] of [[PALETTE.ink, 8] as const, [PALETTE.bone, 4] as const]) {
    ring(pen, at, radius, colour, width * pixel * 0.7);
    line(
      pen,
      [barb(-0.1), tip, barb(0.1), tip, towards(tip, way, 34 * pixel)],
      colour,
      width * pixel,
    );
  }
}
