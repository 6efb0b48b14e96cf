/** What blocks the way. Each stays within its box, with its south wall in view. */

import type { Box, Point } from "../plane";
import { type Brush, grown, square, steps } from "./brush";

const WALL_HEIGHT = 92;
const LAMPLIGHT = "#ffd98a";

export function castShadow(brush: Brush, [left, top, right, bottom]: Box, length: number): void {
  const outline: Point[] = [
    [left, top],
    [right, top],
    [right + length, top + length],
    [right + length, bottom + length / 2],
    [left + length, bottom + length / 2],
    [left, bottom],
  ];
  brush.shape(outline, "#08031c66");
}

/** Four slopes, lit from the north-west, with the ridge along the longer side. */
function roof(brush: Brush, box: Box, [dark, plain, light]: [string, string, string]): void {
  const [left, top, right, bottom] = box;
  const inset = Math.min(right - left, bottom - top) / 2;
  const [a, b]: [Point, Point] = [
    [left + inset, top + inset],
    [right - inset, bottom - inset],
  ];
  const corners = { nw: [left, top], ne: [right, top], se: [right, bottom], sw: [left, bottom] };
  const { nw, ne, se, sw } = corners as Record<keyof typeof corners, Point>;
  const wide = right - left > bottom - top;
  const slopes: [Point[], string, boolean][] = [
    [wide ? [nw, ne, b, a] : [nw, ne, a], light, true],
    [wide ? [sw, se, b, a] : [sw, se, b], plain, true],
    [wide ? [nw, sw, a] : [nw, sw, b, a], plain, false],
    [wide ? [ne, se, b] : [ne, se, b, a], dark, false],
  ];
  for (const [outline, colour, falls] of slopes) {
    brush.pen.save();
    brush.shape(outline, colour);
    brush.pen.clip();
    const [across, down] = falls ? [24, 46] : [46, 24];
    const [seam, course] = falls ? ["#00000038", "#0000001a"] : ["#0000001a", "#00000038"];
    for (const x of steps(left, right, across)) brush.box([x - 3, top, x + 3, bottom], seam);
    for (const y of steps(top, bottom, down)) brush.box([left, y - 3, right, y + 3], course);
    brush.pen.restore();
  }
  brush.line([nw, a, wide ? sw : ne], 9, light);
  brush.line([se, b, wide ? ne : sw], 9, light);
  brush.line([a, b], 12, light);
}

function arch(brush: Brush, [x, foot]: Point, half: number, height: number, colour: string): void {
  brush.box([x - half, foot - height + half, x + half, foot], colour);
  brush.dot([x, foot - height + half], half, colour);
}

export function front(
  brush: Brush,
  [left, , right, bottom]: Box,
  height: number,
  colour: string,
): void {
  brush.box([left, bottom - height, right, bottom], colour);
  brush.box([left, bottom - 18, right, bottom], "#00000040");
  brush.box([left, bottom - height, right, bottom - height + 16], "#00000055");
}

export function paintHouse(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  const { front1, front2, front3, front4, ...colours } = brush.colours;
  front(brush, box, WALL_HEIGHT, brush.pick([front1, front2, front3, front4]));
  const bays = steps(left + 14, right - 14, 96);
  const door = brush.pick(bays);
  for (const x of bays) {
    if (x === door) {
      arch(brush, [x, bottom], 26, 72, colours.stonelight);
      arch(brush, [x, bottom], 19, 65, "#3a1c2e");
      for (const side of [-40, 40]) brush.flower([x + side, bottom - 4]);
    } else {
      const lit = brush.chance() < 0.75;
      brush.box([x - 21, bottom - 68, x + 21, bottom - 26], colours.stonelight);
      brush.box([x - 16, bottom - 63, x + 16, bottom - 31], lit ? LAMPLIGHT : "#241a47");
      brush.box([x - 2, bottom - 63, x + 2, bottom - 31], "#3a1c2e");
      if (lit) brush.lights.push([[x, bottom + 10], 150]);
    }
  }
  const eaves: Box = [left - 6, top - 6, right + 6, bottom - WALL_HEIGHT + 6];
  roof(brush, eaves, [colours.roofdark, colours.roof, colours.rooflight]);
}

export function paintTomb(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  const { stonedark, stone, stonelight } = brush.colours;
  const middle = (left + right) / 2;
  front(brush, box, WALL_HEIGHT, stone);
  for (const x of [left + 22, middle - 52, middle + 52, right - 22]) {
    brush.box([x - 9, bottom - 78, x + 9, bottom], stonelight);
  }
  arch(brush, [middle, bottom], 24, 68, "#1a1038");
  const eaves: Box = [left - 4, top, right + 4, bottom - WALL_HEIGHT + 4];
  roof(brush, eaves, [stonedark, stone, stonelight]);
  const finial: Point = [middle, (top + eaves[3]) / 2];
  brush.dot(finial, 24, stonelight);
  brush.dot(finial, 11, stonedark);
  for (const side of [-78, 78]) brush.candle([middle + side, bottom + 4]);
}

export function paintChurch(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  const { stonelight, stone, roofdark, roof: tiles, rooflight, front1 } = brush.colours;
  const middle = (left + right) / 2;
  brush.box(grown(box, 12), stone);
  front(brush, box, 120, stonelight);
  roof(brush, [left, top, right, bottom - 112], [roofdark, tiles, rooflight]);
  for (const x of [left + 62, right - 62]) {
    brush.box([x - 54, bottom - 190, x + 70, bottom - 112], "#00000040");
    brush.box([x - 62, bottom - 200, x + 62, bottom], stonelight);
    for (const y of [18, 104]) brush.box([x - 62, bottom - y, x + 62, bottom - y + 14], front1);
    arch(brush, [x, bottom - 114], 20, 54, "#3a1c2e");
    arch(brush, [x, bottom - 120], 11, 28, "#ffd54a");
    arch(brush, [x, bottom - 34], 13, 46, LAMPLIGHT);
    brush.stamp("dome", square([x, bottom - 232], 66));
  }
  brush.stamp("dome", square([middle, top + 88], 112));
  for (const side of [-118, 118]) arch(brush, [middle + side, bottom - 32], 17, 58, LAMPLIGHT);
  arch(brush, [middle, bottom], 46, 100, "#3a1c2e");
  arch(brush, [middle, bottom], 34, 88, LAMPLIGHT);
  for (const angle of steps(Math.PI, 2 * Math.PI, 0.35)) {
    brush.flower([middle + 54 * Math.cos(angle), bottom - 52 + 54 * Math.sin(angle)], 12);
  }
  for (const y of [10, 32]) {
    for (const side of [-54, 54]) brush.flower([middle + side, bottom - y], 12);
  }
  brush.lights.push([[middle, bottom + 50], 330], [[middle, top - 60], 300]);
}
