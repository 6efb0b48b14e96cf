import art from "../../../src/ofrenda/art/catrina.json";
import decor from "../../../src/ofrenda/art/decor.json";
import { Layers } from "../ui/art/Layers";

const paint = (layers: typeof art.face | typeof art.jaw | typeof art.behind) => (
  <Layers layers={layers} paints={art.paints} />
);
const VIEW = art.box.join(" ");

/** The jaw is a picture of its own, so that an old TV can move it without redrawing the rest. */
export const CATRINA = (
  <span class="catrina-figure" aria-hidden="true">
    <svg viewBox={VIEW} aria-hidden="true">
      {paint(art.behind)}
    </svg>
    <span class="catrina-jaw">
      <svg viewBox={VIEW} aria-hidden="true">
        {paint(art.jaw)}
      </svg>
    </span>
    <svg viewBox={VIEW} aria-hidden="true">
      {paint(art.face)}
      {art.marigolds.map(([x, y, size]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${size})`}>
          <Layers layers={decor.marigold.layers} />
        </g>
      ))}
    </svg>
  </span>
);
