/** The board: a painted village that is only moved about, under the figures. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SIDE } from "../plane";
import { paintVillage } from "../scenery";
import type { Camera } from "./camera";
import type { Scene } from "./frame";
import { type Hands, listen } from "./gestures";
import { Painter } from "./painter";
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

export function Board(props: BoardProps) {
  const { scene, camera, label, tv, children } = props;
  const { village, night } = scene.view;
  const sheet = useRef<HTMLDivElement>(null);
  const scenery = useRef<HTMLCanvasElement>(null);
  const flicker = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLCanvasElement>(null);
  const moving = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const latest = useRef(props);

  // Frames are drawn only while something moves, so that a phone at rest spends nothing.
  const redraw = useMemo(() => {
    let asked = 0;
    let [lastFrame, slowFrames] = [0, 0];
    function draw(time: number) {
      asked = 0;
      if (!figures.current || !sheet.current) return;
      const now = performance.now();
      const motions = [camera.advance(now), latest.current.scene.show.advance(now)];
      const [[x, y], scale] = [camera.origin, (camera.scale * SIDE) / SHEET];
      sheet.current.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
      const goesOn = motions.includes(true);
      slowFrames = goesOn && lastFrame ? slowFrames + Number(time - lastFrame > SLOW_FRAME_MS) : 0;
      lastFrame = goesOn ? time : 0;
      painter.current?.paint(latest.current.scene, now, slowFrames >= PATIENCE);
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
    painter.current = new Painter(canvas, moving.current as HTMLCanvasElement, camera, !!tv);
    const sizer = new ResizeObserver(() => {
      camera.resize(canvas.clientWidth, canvas.clientHeight);
      painter.current?.paint(latest.current.scene, performance.now());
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
      <canvas ref={moving} class="df-moving" />
      {night.rain && <div class="df-rain" />}
      {children}
    </div>
  );
}
