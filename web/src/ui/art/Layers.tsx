/** Draws the art in `ofrenda/art`, whose `__init__.py` describes the format. */

import palette from "../../../../src/ofrenda/art/palette.json";

export const PALETTE = palette;

export interface Layer {
  d?: string;
  r?: number;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  scale?: number;
  angle?: number;
  turns?: number;
  at?: number[];
  row?: number[];
  mirror?: boolean;
}

type Paints = Record<string, string>;

export const times = (count: number): number[] => [...Array(count).keys()];

/** One transform for each copy of the layer. */
function placements({ at = [], row = [], turns = 1, angle = 0, scale = 1, mirror }: Layer) {
  const [x = 0, y = 0] = at;
  const [count = 1, dx = 0, dy = 0] = row;
  return (mirror ? [1, -1] : [1]).flatMap((side) =>
    times(count).flatMap((step) =>
      times(turns).map(
        (turn) =>
          `matrix(${side} 0 0 1 ${side * (x + step * dx)} ${y + step * dy})` +
          ` rotate(${angle + (360 * turn) / turns}) scale(${scale})`,
      ),
    ),
  );
}

const outline = ({ d, r = 0 }: Layer) =>
  d ?? `M${r} 0A${r} ${r} 0 0 0 ${-r} 0A${r} ${r} 0 0 0 ${r} 0Z`;

export function Layers({ layers, paints }: { layers: Layer[]; paints?: Paints }) {
  const colours: Paints = { ...palette, ...paints };
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {layers.map((layer, index) => (
        <g
          key={index}
          fill={layer.fill ? colours[layer.fill] : "none"}
          stroke={layer.stroke && colours[layer.stroke]}
          stroke-width={layer.width}
          opacity={layer.opacity}
        >
          {placements(layer).map((transform) => (
            <path key={transform} d={outline(layer)} transform={transform} />
          ))}
        </g>
      ))}
    </g>
  );
}
