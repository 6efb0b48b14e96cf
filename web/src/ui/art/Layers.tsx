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

type Matrix = [number, number, number, number, number, number];

/** One transform for each copy of the layer, as both SVG and a canvas take it. */
export function placements(layer: Layer): Matrix[] {
  const { at: [x = 0, y = 0] = [], row: [count = 1, dx = 0, dy = 0] = [] } = layer;
  const { turns = 1, angle = 0, scale = 1, mirror } = layer;
  return (mirror ? [1, -1] : [1]).flatMap((side) =>
    times(count).flatMap((step) =>
      times(turns).map((turn): Matrix => {
        const radians = 2 * Math.PI * (angle / 360 + turn / turns);
        const [cos, sin] = [scale * Math.cos(radians), scale * Math.sin(radians)];
        return [side * cos, sin, -side * sin, cos, side * (x + step * dx), y + step * dy];
      }),
    ),
  );
}

/** The layer's shape, as path data. */
export const outline = ({ d, r = 0 }: Layer): string =>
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
          {placements(layer).map((matrix, copy) => (
            <path key={copy} d={outline(layer)} transform={`matrix(${matrix})`} />
          ))}
        </g>
      ))}
    </g>
  );
}
