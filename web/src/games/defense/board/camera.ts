/** Which part of the board the screen shows. */

import { prefersStillness } from "../../../ui";
import { between, clamp, MIDDLE, type Point, SIDE } from "../plane";

/** The whole board, with a margin for the heads of those who stand at its edge. */
export const WHOLE = SIDE + 140;
const CLOSEST = 900;
const GLIDE_MS = 600;

interface Shot {
  centre: Point;
  /** How much of the board fits across the screen's shorter side. */
  span: number;
}

export class Camera {
  width = 1;
  height = 1;
  private shot: Shot = { centre: MIDDLE, span: WHOLE };
  private glide?: { from: Shot; to: Shot; began: number };

  /** CSS pixels to a hundredth of an inch. */
  get scale(): number {
    return Math.min(this.width, this.height) / this.shot.span;
  }

  /** Where the board's north-west corner is on the screen. */
  get origin(): Point {
    const [x, y] = this.shot.centre;
    return [this.width / 2 - x * this.scale, this.height / 2 - y * this.scale];
  }

  get isWhole(): boolean {
    return (this.glide?.to ?? this.shot).span > 0.9 * WHOLE;
  }

  toBoard([x, y]: Point): Point {
    return [(x - this.origin[0]) / this.scale, (y - this.origin[1]) / this.scale];
  }

  resize(width: number, height: number): void {
    Object.assign(this, { width: Math.max(width, 1), height: Math.max(height, 1) });
    this.shot = this.held(this.shot);
  }

  look(centre: Point, span: number): void {
    const began = prefersStillness() ? Number.NEGATIVE_INFINITY : performance.now();
    this.glide = { from: this.shot, to: { centre, span }, began };
  }

  /** Zooms by a factor, and carries what lay under one point of the screen to another. */
  drag(from: Point, to: Point, zoom = 1): void {
    const grabbed = this.toBoard(from);
    this.glide = undefined;
    this.shot = { ...this.shot, span: clamp(this.shot.span / zoom, CLOSEST, WHOLE) };
    const [x, y] = this.toBoard(to);
    const [middleX, middleY] = this.shot.centre;
    const centre: Point = [middleX + grabbed[0] - x, middleY + grabbed[1] - y];
    this.shot = this.held({ ...this.shot, centre });
  }

  /** Whether it is still on its way. */
  advance(now: number): boolean {
    if (!this.glide) return false;
    const { from, to, began } = this.glide;
    const share = 1 - (1 - clamp((now - began) / GLIDE_MS, 0, 1)) ** 3;
    const centre = between(from.centre, this.held(to).centre, share);
    this.shot = this.held({ centre, span: from.span + (to.span - from.span) * share });
    if (share === 1) this.glide = undefined;
    return share < 1;
  }

  /** Kept from drifting off the board. */
  private held({ centre, span }: Shot): Shot {
    const scale = Math.min(this.width, this.height) / span;
    const hold = (along: number, pixels: number) => {
      const play = Math.max(0, (WHOLE - pixels / scale) / 2);
      return clamp(along, SIDE / 2 - play, SIDE / 2 + play);
    };
    return { centre: [hold(centre[0], this.width), hold(centre[1], this.height)], span };
  }
}
