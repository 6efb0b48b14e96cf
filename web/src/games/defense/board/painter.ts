/**
 * Draws the board's two canvases. Three quarters of a horde stand still while a pack marches, so
 * whatever is at rest has a canvas of its own, which most frames leave alone. A frame costs by the
 * pixels of the canvas that it touches, so the other is no larger than what moves.
 */

import { prefersStillness } from "../../../ui";
import type { Pen } from "../art";
import { around, type Box, clamp, type Point, placeOf } from "../plane";
import type { Camera } from "./camera";
import { paintEffects } from "./effects";
import { paintMoving, paintResting, paintTracks, TALLEST } from "./figures";
import { type Frame, growthAt, type Scene } from "./frame";
import { paintGroundMarks, paintTags } from "./marks";
import { paintBeyond, paintIntentions, paintPerils, paintSpeech } from "./signs";
import { Sprites } from "./sprites";

const TILE = 32;
/** How far dice and pings reach from their place, in pixels. */
const FLASH = 130;

export class Painter {
  private density = 0;
  private box: Box = [0, 0, 1, 1];
  private drawn?: { scene: Scene; look: string };

  constructor(
    private readonly resting: HTMLCanvasElement,
    private readonly moving: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly tv: boolean,
  ) {}

  /** A `coarse` frame has fewer pixels. */
  paint(scene: Scene, now: number, coarse = false): void {
    const { camera, tv } = this;
    const sharpness = Math.min(coarse ? 1 : 2, devicePixelRatio);
    const density = camera.scale * sharpness;
    const zooming = density !== this.density;
    this.density = density;
    // A TV is read from across the room, so its pixel is a share of its height.
    const pixel = (tv ? camera.height / 380 : 1) / camera.scale;
    const [growth, { seen }] = [growthAt(pixel), camera];
    const frameOn = (canvas: HTMLCanvasElement, box: Box): Frame => {
      const pen = this.cleared(canvas, box, sharpness);
      const sprites = new Sprites(pen, scene.view.night.theme, density, growth, zooming);
      const still = prefersStillness();
      return {
        ...scene,
        pen,
        now,
        sprites,
        pixel: clamp(pixel, 3.4, 8.5),
        growth,
        seen,
        tv,
        still,
      };
    };

    const { marches, arrivals, leaving, strides } = scene.show;
    const look = [seen, density, zooming, marches.size, arrivals.size, leaving.size].join();
    // A hero's name, hearts and lines go with it, so a stride redraws everything.
    const stride = strides.size ? now : "";
    if (this.drawn?.scene !== scene || this.drawn.look !== look + stride) {
      this.drawn = { scene, look: look + stride };
      this.box = this.stage(scene);
      const [left, top, right, bottom] = this.box;
      Object.assign(this.moving.style, {
        transform: `translate(${left}px, ${top}px)`,
        width: `${right - left}px`,
        height: `${bottom - top}px`,
      });
      const frame = frameOn(this.resting, [0, 0, camera.width, camera.height]);
      paintTracks(frame);
      paintGroundMarks(frame);
      paintIntentions(frame);
      paintResting(frame);
      paintPerils(frame);
      paintTags(frame);
      paintBeyond(frame);
      paintSpeech(frame);
    }
    const frame = frameOn(this.moving, this.box);
    paintMoving(frame);
    paintEffects(frame);
  }

  /** The part of the screen that things move in, in whole tiles so that it is seldom resized. */
  private stage({ show }: Scene): Box {
    const { scale, origin, width, height } = this.camera;
    const figures = [...show.marches.values()].flatMap(({ path }) => path);
    for (const { monster } of show.leaving.values()) figures.push(placeOf(monster));
    for (const { at } of show.arrivals.values()) figures.push(at);
    const flashes = show.effects.flatMap((it) => ("to" in it ? [it.at, it.to] : [it.at]));
    const points = [
      ...figures.flatMap((at) => around(at, TALLEST)),
      ...flashes.flatMap((at) => around(at, TALLEST + FLASH / scale)),
    ];
    if (!points.length) return [0, 0, 1, 1];
    const edges = (axis: 0 | 1, limit: number): Point => {
      const tiles = points.map((at) => (origin[axis] + at[axis] * scale) / TILE);
      const low = clamp(TILE * Math.floor(Math.min(...tiles)), 0, limit - 1);
      return [low, clamp(TILE * Math.ceil(Math.max(...tiles)), low + 1, limit)];
    };
    const [[left, right], [top, bottom]] = [edges(0, width), edges(1, height)];
    return [left, top, right, bottom];
  }

  /** Sizes the canvas for a part of the screen, and gives a pen that draws in the board's measure. */
  private cleared(
    canvas: HTMLCanvasElement,
    [left, top, right, bottom]: Box,
    sharpness: number,
  ): Pen {
    const { camera, density } = this;
    const pen = canvas.getContext("2d") as Pen;
    const width = Math.round((right - left) * sharpness);
    const height = Math.round((bottom - top) * sharpness);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const [x, y] = camera.origin;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(density, 0, 0, density, (x - left) * sharpness, (y - top) * sharpness);
    pen.lineCap = pen.lineJoin = "round";
    return pen;
  }
}
