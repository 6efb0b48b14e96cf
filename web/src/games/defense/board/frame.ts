/** One frame of the board: what there is to draw, and the strokes that its painters share. */

import { PALETTE, skullColour } from "../../../ui";
import type { Sitter } from "../../contract";
import type { Pen } from "../art";
import { type Point, TURN } from "../plane";
import type { Intent, Plan, Target, View } from "../types.gen";
import type { Contour } from "./contour";
import type { Show } from "./show";
import type { Sprites } from "./sprites";

/** What a player is shown about the hero in hand. All of it comes from the server. */
export interface Advice {
  hero: number;
  walk?: Contour;
  run?: Contour;
  /** The move under the finger. */
  plan: Plan | null;
  targets: Target[];
  /** The target that the fire button would take. */
  aimed?: number;
  biters: number[];
  thieves: number[];
}

export interface Scene {
  /** After the step that is being shown, which may not be the latest. */
  view: View;
  /** Part of the way through that step. */
  told: View;
  seats: Sitter[];
  show: Show;
  intents: Intent[];
  advice?: Advice;
  words: { help: string; inches(length: number): string; odds(need: number): string };
}

export interface Frame extends Scene {
  pen: Pen;
  sprites: Sprites;
  now: number;
  /** The length on the board of one pixel of text, which stays readable at any zoom. */
  pixel: number;
  still: boolean;
}

/** A figure stands up from its base. Its body is about this far round from `bodyAt`. */
export const BODY = 70;
export const bodyAt = ([x, y]: Point): Point => [x, y - 35];

export const skullOf = ({ view, seats }: Scene, hero: number): number =>
  seats[view.heroes[hero]?.seat ?? 0]?.skull ?? 0;

export const colourOf = (scene: Scene, hero: number): string => skullColour(skullOf(scene, hero));

export function ring(pen: Pen, [x, y]: Point, radius: number, colour: string, width: number) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke();
}

export function disc(pen: Pen, [x, y]: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fillStyle = colour;
  pen.fill();
}

export function line(pen: Pen, path: Point[], colour: string, width: number, dash: number[] = []) {
  pen.beginPath();
  for (const point of path) pen.lineTo(...point);
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

/** Dark words on a pill, centred on a point. */
export function tag({ pen, pixel }: Frame, at: Point, text: string, colour: string, size = 12) {
  pen.save();
  pen.translate(...at);
  pen.scale(pixel, pixel);
  pen.font = `800 ${size}px Figtree, sans-serif`;
  const half = Math.max(0.01, pen.measureText(text).width / 2 - size * 0.3);
  const pill: Point[] = [
    [-half, 0],
    [half, 0],
  ];
  line(pen, pill, PALETTE.ink, size * 1.25 + 2);
  line(pen, pill, colour, size * 1.25);
  Object.assign(pen, { fillStyle: PALETTE.ink, textAlign: "center" });
  pen.fillText(text, 0, size * 0.35);
  pen.restore();
}
