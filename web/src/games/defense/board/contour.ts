/** The outline of all that lies within a cost, traced square by square over the server's grid. */

import { between, type Point } from "../plane";
import type { Reach } from "../types.gen";

const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export interface Contour {
  area: Path2D;
  edge: Path2D;
}

export function contour({ corner, pitch, costs }: Reach, limit: number): Contour {
  const [area, edge] = [new Path2D(), new Path2D()];
  for (let row = 0; row + 1 < costs.length; row++) {
    for (let column = 0; column + 1 < costs.length; column++) {
      const posts = CORNERS.map(([across, down]) => ({
        at: [corner[0] + (column + across) * pitch, corner[1] + (row + down) * pitch] as Point,
        spare: limit - (costs[row + down]?.[column + across] ?? limit),
      }));
      const outline: Point[] = [];
      const crossings: Point[] = [];
      for (const [index, a] of posts.entries()) {
        const b = posts[(index + 1) % posts.length] ?? a;
        if (a.spare > 0) outline.push(a.at);
        if (a.spare > 0 === b.spare > 0) continue;
        const crossing = between(a.at, b.at, a.spare / (a.spare - b.spare));
        outline.push(crossing);
        crossings.push(crossing);
      }
      for (const [index, at] of outline.entries()) area[index ? "lineTo" : "moveTo"](...at);
      for (const [index, at] of crossings.entries()) edge[index % 2 ? "lineTo" : "moveTo"](...at);
    }
  }
  return { area, edge };
}
