/** What blocks the way at the shelter and around the ship: metal, where a village has tiles. */

import type { Box, Point } from "../plane";
import { type Brush, grown, square, steps } from "./brush";
import { front } from "./buildings";

const WALL_HEIGHT = 76;
const HAZARD = "#e0a92e";

function panels(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  const { roofdark, roof, rooflight } = brush.colours;
  const [columns, rows] = [steps(left + 12, right - 12, 120), steps(top + 12, bottom - 12, 120)];
  const [across, down] = [(right - left - 24) / columns.length, (bottom - top - 24) / rows.length];
  brush.box(box, roofdark);
  for (const x of columns) {
    for (const y of rows) {
      const panel = grown([x - across / 2, y - down / 2, x + across / 2, y + down / 2], -3);
      brush.box(panel, brush.pick([roof, roof, rooflight]));
      if (brush.chance() < 0.2) {
        brush.dot([x, y], 32, roofdark);
        for (const slat of [-14, 0, 14])
          brush.box([x - 20, y + slat - 3, x + 20, y + slat + 3], roof);
      } else if (brush.theme === "shelter") {
        for (const rib of steps(panel[0], panel[2], 20)) {
          brush.box([rib, panel[1], rib + 5, panel[3]], "#00000026");
        }
      }
    }
  }
}

function stripes(brush: Brush, [left, top, right, bottom]: Box): void {
  brush.box([left, top, right, bottom], "#1a1038");
  for (const x of steps(left, right, 36)) brush.box([x - 9, top, x + 9, bottom], HAZARD);
}

export function paintHut(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  const { front1, front2, front3, front4, light } = brush.colours;
  front(brush, box, WALL_HEIGHT, brush.pick([front1, front2, front3, front4]));
  for (const x of steps(left + 20, right - 20, 110)) {
    const lit = brush.chance() < 0.55;
    brush.line(
      [
        [x - 20, bottom - 40],
        [x + 20, bottom - 40],
      ],
      22,
      lit ? light : "#1a1038",
    );
    if (lit) brush.lights.push([[x, bottom + 10], 140]);
  }
  panels(brush, [left, top, right, bottom - WALL_HEIGHT]);
}

export function paintBunker(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  const { stone, stonelight, stonedark, light } = brush.colours;
  const middle = (left + right) / 2;
  front(brush, box, 110, stone);
  brush.box([left, top, right, bottom - 110], stonelight);
  brush.box(grown([left, top, right, bottom - 110], -16), stone);
  for (const side of [-190, 190]) {
    const x = middle + side;
    brush.box([x - 70, top + 40, x + 70, top + 150], stonelight);
    for (const cell of [-44, 0, 44])
      brush.box([x + cell - 19, top + 47, x + cell + 19, top + 143], "#27407a");
    brush.box([x - 50, bottom - 66, x + 50, bottom - 48], light);
  }
  brush.stamp("dome", square([middle, top + 95], 84));
  stripes(brush, [middle - 90, bottom - 104, middle + 90, bottom]);
  brush.box([middle - 58, bottom - 84, middle + 58, bottom], stonedark);
  brush.box([middle - 20, bottom - 84, middle + 20, bottom], "#ffd98a");
  brush.lights.push([[middle, bottom + 50], 330], [[middle, top - 60], 260]);
}

/** It stands on a pad that fills its box, nose to the east. */
export function paintShip(brush: Brush, box: Box): void {
  const [left, top, right, bottom] = box;
  const { stonedark, stone, stonelight, light } = brush.colours;
  const [middle, keel] = [(left + right) / 2, (top + bottom) / 2];
  const bothSides = (half: Point[]): Point[] => [
    ...half.map(([x, off]): Point => [x, keel - off]),
    ...half.map(([x, off]): Point => [x, keel + off]).reverse(),
  ];
  stripes(brush, box);
  brush.box(grown(box, -12), stonedark);
  brush.shape(
    bothSides([
      [left + 20, 146],
      [left + 130, 146],
      [middle + 60, 70],
    ]),
    "#d6568f",
  );
  const hull: Point[] = [
    [left + 50, 70],
    [left + 110, 96],
    [middle + 110, 96],
    [right - 70, 56],
    [right - 4, 0],
  ];
  brush.shape(bothSides(hull), "#d5e2f7");
  brush.shape(
    hull.map(([x, off]): Point => [x, keel + off]).concat([[left + 50, keel]]),
    stonelight,
  );
  for (const off of [-44, 44]) {
    brush.line(
      [
        [left + 36, keel + off],
        [left + 120, keel + off],
      ],
      52,
      stone,
    );
    brush.dot([left + 28, keel + off], 18, light);
  }
  for (const x of steps(left + 160, middle + 50, 60)) brush.dot([x, keel], 15, stonedark);
  brush.stamp("dome", square([middle + 140, keel], 72));
  brush.box([middle - 40, keel + 70, middle + 40, bottom], "#bff0ff");
  brush.lights.push([[middle, bottom + 50], 330], [[left, keel], 260]);
}
