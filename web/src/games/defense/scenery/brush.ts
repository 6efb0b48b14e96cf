/** What the painters of a village share. The same village always gets the same strokes. */

import { ART, blankCanvas, type Look, type Pen, paint, propDrawing } from "../art";
import { type Box, type Point, TURN } from "../plane";
import type { Theme } from "../types.gen";

type Prop = Parameters<typeof propDrawing>[1];

export class Brush {
  readonly colours: Look["paints"];
  /** Candles, windows and lanterns, with the radius of each one's glow. */
  readonly lights: [Point, number][] = [];
  private readonly stamps = new Map<Prop, HTMLCanvasElement>();

  constructor(
    readonly pen: Pen,
    readonly theme: Theme,
    private seed: number,
  ) {
    this.colours = ART.themes[theme].paints;
  }

  chance(low = 0, high = 1): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return low + (this.seed / 2 ** 32) * (high - low);
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.chance(0, items.length))] as T;
  }

  box([left, top, right, bottom]: Box, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(left, top, right - left, bottom - top);
  }

  dot([x, y]: Point, radius: number, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, TURN);
    this.pen.fill();
  }

  shape(points: Point[], colour: string): void {
    this.trace(points);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  line(points: Point[], width: number, colour: string): void {
    this.trace(points);
    Object.assign(this.pen, { lineWidth: width, strokeStyle: colour });
    this.pen.stroke();
  }

  candle(at: Point, glow = 110): void {
    this.dot(at, 9, "#f7dcae");
    this.dot([at[0], at[1] - 5], 6, "#fff");
    this.lights.push([at, glow]);
  }

  flower(at: Point, radius = 11): void {
    this.dot(at, radius, this.colours.trail);
    this.dot(at, radius / 2, "#ffd54aaa");
  }

  /** Fills a box with one of the theme's drawings. */
  stamp(prop: Prop, [left, top, right, bottom]: Box, angle = 0): void {
    const [width, height] = [(right - left) * 1.2, (bottom - top) * 1.2];
    this.pen.save();
    this.pen.translate((left + right) / 2, (top + bottom) / 2);
    this.pen.rotate(angle);
    this.pen.drawImage(this.stampOf(prop), -width / 2, -height / 2, width, height);
    this.pen.restore();
  }

  private stampOf(prop: Prop): HTMLCanvasElement {
    const kept = this.stamps.get(prop);
    if (kept) return kept;
    const pixels = prop === "crop" ? 96 : 288;
    const [canvas, pen] = blankCanvas(pixels);
    pen.setTransform(pixels / 120, 0, 0, pixels / 120, pixels / 2, pixels / 2);
    paint(pen, propDrawing(this.theme, prop));
    this.stamps.set(prop, canvas);
    return canvas;
  }

  private trace(points: Point[]): void {
    this.pen.beginPath();
    for (const point of points) this.pen.lineTo(...point);
  }
}

/** The middles of about equal steps from `low` to `high`. */
export function steps(low: number, high: number, size: number): number[] {
  const count = Math.max(1, Math.round((high - low) / size));
  return Array.from({ length: count }, (_, n) => low + ((n + 0.5) * (high - low)) / count);
}

export const grown = ([left, top, right, bottom]: Box, margin: number): Box => [
  left - margin,
  top - margin,
  right + margin,
  bottom + margin,
];

export const square = ([x, y]: Point, radius: number): Box => grown([x, y, x, y], radius);
