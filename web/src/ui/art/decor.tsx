/** The party's decorations. None carries meaning, so screen readers pass them by. */

import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import art from "../../../../src/ofrenda/art/decor.json";
import papel from "../../../../src/ofrenda/art/papel.json";
import { cx } from "../classes";
import { Layers, PALETTE, times } from "./Layers";
import { Mascot } from "./Skull";

interface Ornament {
  /** Its height, as a CSS length. */
  size?: string;
  class?: string;
}

const CUT = { paper: "#fff", hole: "#000" };
const FLAGS_A_SWAG = 7;
const SWAGS = 7;

/** A string of cut-paper flags as wide as its container. `size` is one flag's width. */
export function PapelPicado({ size, class: extra }: Ornament) {
  const id = useId();
  const string = useMemo(() => hang(id), [id]);
  return (
    <div class={cx("papel", extra)} style={{ "--flag": size }} aria-hidden="true">
      {string}
    </div>
  );
}

function hang(id: string) {
  const patterns = Object.values(papel.patterns);
  const [x, y, width, height] = papel.box;
  const sheet = { x, y, width, height };
  const flags = times(FLAGS_A_SWAG * SWAGS).map((index) => {
    // The string sags in parabolas. This runs from -1 to 1 along each.
    const along = (2 * (index % FLAGS_A_SWAG) + 1) / FLAGS_A_SWAG - 1;
    const colour = papel.colours[index % papel.colours.length] as keyof typeof PALETTE;
    return (
      <span key={index} style={{ "--along": along, "--index": index }}>
        <svg viewBox={papel.box.join(" ")} aria-hidden="true">
          <rect {...sheet} fill={PALETTE[colour]} mask={`url(#${id}-${index % patterns.length})`} />
        </svg>
      </span>
    );
  });
  return (
    <>
      <svg class="papel-patterns" aria-hidden="true">
        {patterns.map((pattern, index) => (
          <mask key={index} id={`${id}-${index}`}>
            <Layers layers={[...papel.flag, ...pattern]} paints={CUT} />
          </mask>
        ))}
      </svg>
      {flags}
    </>
  );
}

export function Candle({ size, lit = true, class: extra }: Ornament & { lit?: boolean }) {
  // No two candles flicker in step.
  const phase = useMemo(() => `${-3 * Math.random()}s`, []);
  const box = art.candle.box.join(" ");
  return (
    <span class={cx("candle", lit && "lit", extra)} style={{ "--size": size, "--phase": phase }}>
      <svg viewBox={box} aria-hidden="true">
        <Layers layers={art.candle.layers} />
      </svg>
      <svg class="candle-flame" viewBox={box} aria-hidden="true">
        <Layers layers={art.flame.layers} />
      </svg>
    </span>
  );
}

export function Marigold({ size, class: extra }: Ornament) {
  const drawing = useMemo(() => <Layers layers={art.marigold.layers} />, []);
  return (
    <svg
      class={cx("marigold", extra)}
      style={{ "--size": size }}
      viewBox={art.marigold.box.join(" ")}
      aria-hidden="true"
    >
      {drawing}
    </svg>
  );
}

/** Candles among marigolds, as along the edge of an altar. Children stand in the middle. */
export function Garland({
  size,
  class: extra,
  children,
}: Ornament & { children?: ComponentChildren }) {
  const wing = (
    <span class="garland-wing">
      <Marigold />
      <Candle />
      <Marigold />
      <Candle />
      <Marigold />
    </span>
  );
  return (
    <div class={cx("garland", extra)} style={{ "--height": size }}>
      {wing}
      {children}
      {wing}
    </div>
  );
}

const PETAL_COLOURS = [PALETTE.marigold, PALETTE.gold, PALETTE.ember, PALETTE.magenta];

/** Petals fall once over the whole screen. A new `key` starts another shower. */
export function PetalShower({ count = 44 }: { count?: number }) {
  const petals = useMemo(
    () =>
      times(count).map((index) => (
        <svg
          key={index}
          viewBox={art.petal.box.join(" ")}
          style={{ "--x": Math.random(), "--wait": Math.random(), "--whirl": Math.random() }}
          aria-hidden="true"
        >
          <Layers
            layers={art.petal.layers}
            paints={{ marigold: PETAL_COLOURS[index % PETAL_COLOURS.length] as string }}
          />
        </svg>
      )),
    [count],
  );
  return <div class="petals">{petals}</div>;
}

const NAME = "Ofrenda";

/** The name under a skull on its altar. `compact` sets a small skull beside the name. */
export function Logo({ size, compact, class: extra }: Ornament & { compact?: boolean }) {
  const skull = <Mascot />;
  return (
    <div class={cx("logo", compact && "logo-compact", extra)} style={{ "--letters": size }}>
      {compact ? skull : <Garland>{skull}</Garland>}
      <span class="logo-name" translate={false}>
        {NAME}
      </span>
    </div>
  );
}
