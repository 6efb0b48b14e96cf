/** What lies flat: earth, districts, lanes and the plaza. None of it changes play. */

import { times } from "../../../ui/art/Layers";
import { type Pen, SUITS, suitArt } from "../art";
import { apart, type Box, between, legs, MIDDLE, type Point, SIDE, TURN, towards } from "../plane";
import type { Lot, Village } from "../types.gen";
import { type Brush, grown, steps } from "./brush";

const PLAZA = 660;
const CARPET = 520;

export function paintGround(brush: Brush, village: Village): void {
  brush.box([0, 0, SIDE, SIDE], brush.colours.earth);
  tufts(brush, [0, 0, SIDE, SIDE], 500);
  for (const lot of village.lots) paintLot(brush, lot);
  const lanes = village.lanes.map((lane) => [...lane, MIDDLE]);
  for (const lane of lanes) paintLane(brush, lane);
  paintPlaza(brush);
  for (const lane of lanes) strewTrail(brush, lane);
  for (const suit of SUITS) paintLair(brush.pen, suit);
}

function tufts(brush: Brush, [left, top, right, bottom]: Box, count: number): void {
  for (const _ of times(count)) {
    const [x, y] = [brush.chance(left, right), brush.chance(top, bottom)];
    const blades: Point[] = [
      [x - 9, y - 15],
      [x, y],
      [x + 8, y - 19],
    ];
    brush.line(blades, 5, `${brush.colours.leaf}70`);
  }
}

function cobble(brush: Brush, [x, y]: Point, size: number): void {
  const { pen } = brush;
  pen.fillStyle = brush.pick(["#ffffff0d", "#ffffff14", "#00000017"]);
  pen.beginPath();
  pen.ellipse(x, y, size * brush.chance(0.8, 1.1), size * 0.75, brush.chance(0, 3), 0, TURN);
  pen.fill();
}

function paintLot(brush: Brush, [district, box]: Lot): void {
  const [left, top, right, bottom] = box;
  const { pen } = brush;
  Object.assign(pen, { strokeStyle: brush.colours[district], lineWidth: 90 });
  pen.strokeRect(left, top, right - left, bottom - top);
  brush.box(grown(box, 2), brush.colours[district]);
  if (district === "barrio") {
    for (const y of steps(top, bottom, 46)) {
      for (const x of steps(left, right, 52)) cobble(brush, [x + brush.chance(-9, 9), y], 21);
    }
  } else if (district === "milpa") {
    for (const y of steps(top, bottom, 50)) brush.box([left, y, right, y + 12], "#00000024");
  } else {
    tufts(brush, box, 220);
  }
  for (const _ of times(district === "cemetery" ? 26 : 0)) {
    brush.flower([brush.chance(left, right), brush.chance(top, bottom)], 7);
  }
}

function paintLane(brush: Brush, lane: Point[]): void {
  brush.line(lane, 230, `${brush.colours.lane}66`);
  brush.line(lane, 180, brush.colours.lane);
  for (const [a, b] of legs(lane)) {
    const across = Math.atan2(b[1] - a[1], b[0] - a[0]) + TURN / 4;
    for (const share of steps(0, 1, 48 / apart(a, b))) {
      for (const off of [-66, -22, 22, 66]) {
        cobble(brush, towards(between(a, b, share), across, off + brush.chance(-7, 7)), 20);
      }
    }
  }
}

function paintPlaza(brush: Brush): void {
  const { pen, colours } = brush;
  brush.dot(MIDDLE, PLAZA + 16, colours.stonedark);
  brush.dot(MIDDLE, PLAZA, colours.plaza);
  pen.save();
  Object.assign(pen, { lineCap: "butt", lineWidth: 54 });
  for (const radius of steps(180, PLAZA, 60)) {
    const stone = TURN / Math.round(radius / 14);
    for (const angle of steps(0, TURN, stone)) {
      pen.strokeStyle = brush.pick(["#ffffff0a", "#ffffff12", "#ffffff1a"]);
      pen.beginPath();
      pen.arc(...MIDDLE, radius, angle + radius, angle + radius + stone - 6 / radius);
      pen.stroke();
    }
  }
  pen.restore();
  layCarpet(brush);
  for (const angle of steps(0, TURN, TURN / 16)) brush.candle(towards(MIDDLE, angle, PLAZA), 150);
}

/** A ring of coloured sand and petals, as is laid before a church on the night. */
function layCarpet(brush: Brush): void {
  const { front1, front2, trail } = brush.colours;
  for (const [n, angle] of steps(0, TURN, TURN / 32).entries()) {
    const at = (turn: number, out: number) => towards(MIDDLE, angle + turn, CARPET + out);
    const petal = [at(0, -42), at(TURN / 80, 0), at(0, 62), at(-TURN / 80, 0)];
    brush.shape(petal, `${n % 2 ? front1 : front2}80`);
    brush.dot(at(TURN / 64, 40), 9, `${trail}99`);
  }
}

/** Petals show the dead the way home, and the monsters follow them. */
function strewTrail(brush: Brush, lane: Point[]): void {
  for (const [a, b] of legs(lane)) {
    for (const share of steps(0, 1, 7 / apart(a, b))) {
      const off = brush.chance(-26, 26) + brush.chance(-26, 26);
      const at = towards(between(a, b, share), brush.chance(0, TURN), off);
      const colour = brush.colours.trail + brush.pick(["55", "88", "bb"]);
      if (apart(at, MIDDLE) > PLAZA) brush.dot(at, brush.chance(4, 8), colour);
    }
  }
}

/** A corner glows in its suit's colour, and bears its pip. */
function paintLair(pen: Pen, suit: number): void {
  const { paints, pip } = suitArt(suit);
  const [x, y] = [suit % 3 ? SIDE : 0, suit > 1 ? SIDE : 0];
  const mist = pen.createRadialGradient(x, y, 0, x, y, 560);
  mist.addColorStop(0, `${paints.deep}cc`);
  mist.addColorStop(1, `${paints.deep}00`);
  pen.fillStyle = mist;
  pen.fillRect(x - 560, y - 560, 1120, 1120);
  pen.save();
  pen.translate(x ? x - 170 : 170, y ? y - 170 : 170);
  pen.scale(2.1, 2.1);
  pen.fillStyle = `${paints.main}77`;
  pen.fill(new Path2D(pip));
  pen.restore();
}
