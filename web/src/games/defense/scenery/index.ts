/** Paints a village, once, onto a canvas that the board then only moves about. */

import { PALETTE } from "../../../ui";
import type { Pen } from "../art";
import { apart, type Box, between, MIDDLE, type Point, SIDE, TURN, towards } from "../plane";
import type { Terrain, Theme, Village } from "../types.gen";
import { Brush, grown, square, steps } from "./brush";
import { castShadow, paintChurch, paintHouse, paintTomb } from "./buildings";
import { paintGround } from "./ground";
import { paintBunker, paintHut, paintShip } from "./outposts";

const FLAGS = [PALETTE.magenta, PALETTE.marigold, PALETTE.turquoise, PALETTE.violet];

function paintWall(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  const { stone, stonedark, stonelight } = brush.colours;
  brush.box(box, stonedark);
  for (const x of steps(left, right, 50)) {
    for (const y of steps(top, bottom, 50)) {
      brush.box([x - 20, y - 21, x + 20, y + 15], stone + brush.pick(["ff", "dd", "bb"]));
    }
  }
  for (const post of [[left + 20, top + 20] as Point, [right - 20, bottom - 20] as Point]) {
    brush.box(square(post, 26), `${stonelight}bb`);
    brush.candle(post, 130);
  }
}

function paintGrave(brush: Brush, box: Box): void {
  brush.stamp("grave", box);
  brush.candle([brush.pick([box[0], box[2]]), brush.pick([box[1], box[3]])], 140);
}

function paintMaize(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  brush.box(box, brush.colours.leafdark);
  for (const y of steps(top, bottom, 62)) {
    for (const x of steps(left, right, 78)) {
      const plant = square([x + brush.chance(-7, 7), y], brush.chance(42, 54));
      brush.stamp("crop", plant, brush.chance(0, TURN));
    }
  }
}

/** A tree stands in a square bed, which is what slows a walker and hides a monster. */
function paintTree(brush: Brush, box: Box): void {
  brush.box(box, `${brush.colours.stonedark}aa`);
  brush.box(grown(box, -9), brush.colours.leafdark);
  brush.stamp("tree", grown(box, 10), brush.chance(-0.6, 0.6));
}

type Painter = (brush: Brush, box: Box) => void;

const PAINTERS: Record<Terrain, [paint: Painter, shadow: number]> = {
  church: [paintChurch, 60],
  house: [paintHouse, 56],
  tomb: [paintTomb, 44],
  wall: [paintWall, 16],
  grave: [paintGrave, 0],
  maize: [paintMaize, 18],
  tree: [paintTree, 30],
};

const THEMED: Partial<Record<Theme, Partial<Record<Terrain, Painter>>>> = {
  shelter: { church: paintBunker, house: paintHut, tomb: paintHut },
  ship: { church: paintShip, house: paintHut, tomb: paintHut },
};

function hangFlags(brush: Brush, from: Point, to: Point): void {
  const sagging = (share: number): Point => {
    const [x, y] = between(from, to, share);
    return [x, y + 110 * share * (1 - share)];
  };
  const shares = steps(0, 1, 44 / apart(from, to));
  brush.line([from, ...shares.map(sagging), to], 3, "#fff6e366");
  for (const [n, share] of shares.entries()) {
    const [x, y] = sagging(share);
    brush.box([x - 15, y, x + 15, y + 32], `${FLAGS[n % FLAGS.length]}b0`);
    brush.dot([x, y + 15], 6, "#24123f99");
  }
}

/** Papel picado crosses each lane, and the mouths of the plaza. */
function decorate(brush: Brush, village: Village): void {
  for (const [corner, bend, gate] of village.lanes as [Point, Point, Point][]) {
    for (const at of [between(corner, bend, 0.75), between(bend, gate, 0.5), gate]) {
      const heading = Math.atan2(MIDDLE[1] - at[1], MIDDLE[0] - at[0]);
      const [left, right] = [towards(at, heading + 1.57, 150), towards(at, heading - 1.57, 150)];
      if (brush.theme === "muertos" && Math.abs(left[0] - right[0]) > 150) {
        hangFlags(brush, left, right);
      }
      for (const post of [left, right]) brush.candle(post, 190);
    }
  }
}

function shine(pen: Pen, brush: Brush, strength: string): void {
  for (const [[x, y], radius] of brush.lights) {
    const glow = pen.createRadialGradient(x, y, 0, x, y, radius);
    glow.addColorStop(0, brush.colours.light + strength);
    glow.addColorStop(0.4, `${brush.colours.light}18`);
    glow.addColorStop(1, `${brush.colours.light}00`);
    pen.fillStyle = glow;
    pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}

function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d") as Pen;
  pen.setTransform(canvas.width / SIDE, 0, 0, canvas.height / SIDE, 0, 0);
  pen.clearRect(0, 0, SIDE, SIDE);
  return Object.assign(pen, { lineCap: "round", lineJoin: "round" });
}

/** `flicker`, if given, gets the lights alone, to be faded in and out over the rest. */
export function paintVillage(
  canvas: HTMLCanvasElement,
  village: Village,
  theme: Theme,
  flicker?: HTMLCanvasElement | null,
): void {
  const pen = penOf(canvas);
  const brush = new Brush(pen, theme, village.seed);
  paintGround(brush, village);
  decorate(brush, village);
  for (const [kind, box] of village.pieces) castShadow(brush, box, PAINTERS[kind][1]);
  for (const [kind, box] of village.pieces)
    (THEMED[theme]?.[kind] ?? PAINTERS[kind][0])(brush, box);
  // Night falls on it all, so that the figures stand out.
  brush.box([0, 0, SIDE, SIDE], "#120a3033");
  pen.globalCompositeOperation = "lighter";
  shine(pen, brush, "58");
  pen.globalCompositeOperation = "source-over";
  if (flicker) shine(penOf(flicker), brush, "50");
}
