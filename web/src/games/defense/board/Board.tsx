/** The board: a painted village that is only moved about, under a canvas of figures. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { prefersStillness } from "../../../ui";
import type { Pen } from "../art";
import { clamp, SIDE } from "../plane";
import { paintVillage } from "../scenery";
import type { Camera } from "./camera";
import { paintEffects } from "./effects";
import { paintFigures, paintTracks } from "./figures";
import { type Frame, growthAt, type Scene } from "./frame";
import { type Hands, listen } from "./gestures";
import { paintGroundMarks, paintTags } from "./marks";
import { paintBeyond, paintIntentions, paintPerils, paintSpeech } from "./signs";
import { Sprites } from "./sprites";
import "./board.css";

/** The scenery's side in CSS pixels, before the camera scales it. */
const SHEET = 900;
const SLOW_FRAME_MS = 30;
/** After this many slow frames, the rest of a motion is drawn with fewer pixels. */
const PATIENCE = 3;

interface BoardProps {
  scene: Scene;
  camera: Camera;
  label: string;
  tv?: boolean;
  hands?: Hands;
  /** The guest has panned or zoomed. */
  onLook?: () => void;
  children?: ComponentChildren;
}

function paintFrame(canvas: HTMLCanvasElement, props: BoardProps, now: number, coarse = false) {
  const { scene, camera, tv } = props;
  const pen = canvas.getContext("2d") as Pen;
  const sharpness = Math.min(coarse ? 1 : 2, devicePixelRatio);
  const width = Math.round(camera.width * sharpness);
  const height = Math.round(camera.height * sharpness);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const [density, [x, y]] = [camera.scale * sharpness, camera.origin];
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(density, 0, 0, density, x * sharpness, y * sharpness);
  pen.lineCap = pen.lineJoin = "round";
  // A TV is read from across the room, so its pixel is a share of its height.
  const pixel = (tv ? camera.height / 380 : 1) / camera.scale;
  const growth = growthAt(pixel);
  const frame: Frame = {
    ...scene,
    pen,
    now,
    sprites: new Sprites(pen, scene.view.night.theme, density, growth),
    pixel: clamp(pixel, 3.4, 8.5),
    growth,
    seen: camera.seen,
    tv: Boolean(tv),
    still: prefersStillness(),
  };
  paintTracks(frame);
  paintGroundMarks(frame);
  paintIntentions(frame);
  paintFigures(frame);
  paintPerils(frame);
  paintTags(frame);
  paintBeyond(frame);
  paintEffects(frame);
  paintSpeech(frame);
}

export function Board(props: BoardProps) {
  const { scene, camera, label, tv, children } = props;
  const { village, night } = scene.view;
  const sheet = useRef<HTMLDivElement>(null);
  const scenery = useRef<HTMLCanvasElement>(null);
  const flicker = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);

  // Frames are drawn only while something moves, so that a phone at rest spends nothing.
  const redraw = useMemo(() => {
    let asked = 0;
    let [lastFrame, slowFrames] = [0, 0];
    function draw(time: number) {
      asked = 0;
      if (!figures.current || !sheet.current) return;
      const now = performance.now();
      const moving = [camera.advance(now), latest.current.scene.show.advance(now)];
      const [[x, y], scale] = [camera.origin, (camera.scale * SIDE) / SHEET];
      sheet.current.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
      const goesOn = moving.includes(true);
      slowFrames = goesOn && lastFrame ? slowFrames + Number(time - lastFrame > SLOW_FRAME_MS) : 0;
      lastFrame = goesOn ? time : 0;
      paintFrame(figures.current, latest.current, now, slowFrames >= PATIENCE);
      if (goesOn) ask();
    }
    function ask() {
      if (!asked) asked = requestAnimationFrame(draw);
    }
    return ask;
  }, [camera]);

  useLayoutEffect(() => {
    latest.current = props;
    redraw();
  });

  useEffect(() => {
    if (scenery.current) paintVillage(scenery.current, village, night.theme, flicker.current);
  }, [village.seed, night.theme]);

  useLayoutEffect(() => {
    const canvas = figures.current as HTMLCanvasElement;
    const sizer = new ResizeObserver(() => {
      camera.resize(canvas.clientWidth, canvas.clientHeight);
      paintFrame(canvas, latest.current, performance.now());
      redraw();
    });
    sizer.observe(canvas);
    const looked = () => {
      latest.current.onLook?.();
      redraw();
    };
    const deafen = tv ? undefined : listen(canvas, camera, () => latest.current.hands, looked);
    return () => {
      sizer.disconnect();
      deafen?.();
    };
  }, [camera, redraw, tv]);

  const pixels = tv ? Math.min(2048, Math.round(innerHeight * devicePixelRatio * 1.8)) : 2048;
  const side = useRef(pixels).current;
  return (
    <div class="df-board own-colours" aria-busy={scene.told !== scene.view}>
      <div class="df-sheet" ref={sheet} style={{ width: `${SHEET}px`, height: `${SHEET}px` }}>
        <canvas ref={scenery} width={side} height={side} />
        {tv && <canvas ref={flicker} class="df-flicker" width={450} height={450} />}
      </div>
      <canvas ref={figures} class="df-figures" role="img" aria-label={label} />
      {night.rain && <div class="df-rain" />}
      {children}
    </div>
  );
}
