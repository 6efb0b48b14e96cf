/** A small square to draw on with a finger. The drawing is optional, so keys need no way in. */

import { useRef } from "preact/hooks";
import { useText } from "../../i18n";
import { IconButton, preventFling, toast } from "../../ui";
import { Sketch } from "./pieces";
import { TEXT } from "./text";

// As the referee allows.
const MOST_STROKES = 24;
const MOST_POINTS = 240;
const LAST = 99;
/** Points closer than this add nothing to a line, and use up the ink. */
const SHORTEST_STEP = 4;

interface SketchPadProps {
  strokes: number[][];
  onChange: (strokes: number[][]) => void;
}

function pointOf(event: PointerEvent): [number, number] {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const scale = (along: number) => Math.round(Math.min(1, Math.max(0, along)) * LAST);
  return [
    scale((event.clientX - box.left) / box.width),
    scale((event.clientY - box.top) / box.height),
  ];
}

export function SketchPad({ strokes, onChange }: SketchPadProps) {
  const t = useText(TEXT);
  // Pointer events can outrun rendering, so the stroke in hand is kept here.
  const pen = useRef<{ pointer: number; before: number[][]; stroke: number[] } | null>(null);
  const hasInk = (drawn: number[][]) => drawn.flat().length < 2 * MOST_POINTS;

  function press(event: PointerEvent) {
    if (strokes.length >= MOST_STROKES || !hasInk(strokes)) return toast(t.noInk);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pen.current = { pointer: event.pointerId, before: strokes, stroke: pointOf(event) };
    onChange([...strokes, pen.current.stroke]);
  }

  function drag(event: PointerEvent) {
    if (pen.current?.pointer !== event.pointerId) return;
    const { before, stroke } = pen.current;
    const [x, y] = pointOf(event);
    const [lastX = 0, lastY = 0] = stroke.slice(-2);
    if (Math.hypot(x - lastX, y - lastY) < SHORTEST_STEP || !hasInk([...before, stroke])) return;
    pen.current.stroke = [...stroke, x, y];
    onChange([...before, pen.current.stroke]);
  }

  function lift() {
    pen.current = null;
  }

  return (
    <div class="nh-pad">
      <div
        class="nh-pad-paper"
        role="img"
        aria-label={t.sketchHere}
        onPointerDown={press}
        onPointerMove={drag}
        onTouchMove={preventFling}
        onLostPointerCapture={lift}
      >
        <Sketch strokes={strokes} />
        {strokes.length === 0 && <span>{t.sketchHere}</span>}
      </div>
      {strokes.length > 0 && (
        <IconButton icon="again" label={t.undo} onClick={() => onChange(strokes.slice(0, -1))} />
      )}
    </div>
  );
}
