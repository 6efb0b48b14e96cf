/** The game's drawings, which the printer shares, and the way to put them on a canvas. */

import drawings from "../../../../src/ofrenda/art/defense.json";
import { PALETTE } from "../../ui";
import { type Layer, outline, placements } from "../../ui/art/Layers";
import type { Theme } from "./types.gen";

export type Paints = Record<string, string>;
export type Pen = CanvasRenderingContext2D;

export interface Drawing {
  layers: Layer[];
  paints: Paints;
}

export const ART = drawings;
export type Look = (typeof ART.themes)[Theme];

export const SUITS = [0, 1, 2, 3] as const;
export const suitOf = (monster: number): number => monster % SUITS.length;
export const suitArt = (suit: number) => ART.suits[suit] as (typeof ART.suits)[number];

export function monsterDrawing(theme: Theme, suit: number, big = false): Drawing {
  const layers: Layer[] = ART.themes[theme].monsters[suit] ?? [];
  return { layers: big ? [...ART.crown, ...layers] : layers, paints: suitArt(suit).paints };
}

export function propDrawing(theme: Theme, prop: Exclude<keyof Look, "paints" | "monsters">) {
  const look = ART.themes[theme];
  return { layers: look[prop], paints: look.paints } as Drawing;
}

/** Draws about the origin, 100 across. */
export function paint(pen: Pen, { layers, paints }: Drawing): void {
  const colours: Paints = { ...PALETTE, ...paints };
  pen.save();
  pen.lineCap = pen.lineJoin = "round";
  for (const layer of layers) {
    const shape = new Path2D(outline(layer));
    pen.globalAlpha = layer.opacity ?? 1;
    pen.fillStyle = colours[layer.fill ?? ""] ?? "#0000";
    pen.strokeStyle = colours[layer.stroke ?? ""] ?? "#0000";
    pen.lineWidth = layer.width ?? 1;
    for (const placement of placements(layer)) {
      pen.save();
      pen.transform(...placement);
      pen.fill(shape);
      if (layer.stroke) pen.stroke(shape);
      pen.restore();
    }
  }
  pen.restore();
}

export function blankCanvas(pixels: number): [HTMLCanvasElement, Pen] {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = pixels;
  return [canvas, canvas.getContext("2d") as Pen];
}
