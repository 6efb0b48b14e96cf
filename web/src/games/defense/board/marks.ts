/** Advice drawn on the board: where a hero can go, whom it could shoot, who could reach it. */

import { PALETTE } from "../../../ui";
import { suitArt, suitOf } from "../art";
import { clamp, endOf, type Point, SIDE, TURN, towards } from "../plane";
import type { Monster, Terrain, Village } from "../types.gen";
import type { Camera } from "./camera";
import type { Contour } from "./contour";
import { type Advice, BODY, bodyAt, colourOf, type Frame, line, ring, skullOf, tag } from "./frame";

const DANGER = "#ff4d5e";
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
function paintSights({ pen, pixel }: Frame, at: Point): void {
  const radius = BODY + 3 * pixel;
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
  for (const [, [x, y]] of placesOf(frame, advice.thieves)) sprites.offering([x + 52, y - 88], 1.1);
  for (const [, at] of placesOf(frame, [advice.aimed ?? -1])) paintSights(frame, bodyAt(at));
  paintOdds(frame, advice);
  if (!advice.plan) return;
  const { path, ran, cost, hero } = advice.plan;
  const [x, y] = endOf(path);
  const colour = ran ? PALETTE.marigold : PALETTE.turquoise;
  line(pen, path, PALETTE.ink, 6 * pixel);
  line(pen, path, colour, 3.5 * pixel);
  sprites.hero([x, y], skullOf(frame, hero), 1.12);
  tag(frame, [x, y - 190 - 14 * pixel], words.inches(cost), colour, 14);
}

/** An arrowhead at the screen's edge for the monsters beyond it. */
export function paintBeyond({ pen, view, pixel, show }: Frame, camera: Camera): void {
  const [left, top] = camera.toBoard([9, 9]);
  const [right, bottom] = camera.toBoard([camera.width - 9, camera.height - 9]);
  const pointed = new Set<string>();
  for (const [id, x, y] of view.monsters) {
    const at: Point = [clamp(x, left, right), clamp(y, top, bottom)];
    const spot = at.map((along) => Math.round(along / 200)).join();
    if (Math.hypot(x - at[0], y - at[1]) < 90 || pointed.has(spot) || show.marches.has(id))
      continue;
    pointed.add(spot);
    const heading = Math.atan2(y - at[1], x - at[0]);
    const head = [0, 0.38, 0.62, 1].map((turn) => towards(at, heading + turn * TURN, 8 * pixel));
    line(pen, head, PALETTE.ink, 3 * pixel);
    pen.fillStyle = suitArt(suitOf(id)).paints.main;
    pen.fill();
  }
}
