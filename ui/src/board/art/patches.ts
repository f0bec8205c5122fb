// Areas of ground that are made of cells, with their corners rounded.

import type { Cell } from "../../backend/generated";
import { type Brush, line, slab } from "./pen";

export interface Patch {
  /** How far it stays from the borders of its cells. */
  inset: number;
  /** Of its outer corners. Inner corners get half of it. */
  radius: number;
  color: string;
}

/** Clockwise from the top left, as x and y. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Paints `cells` as parts of a patch, which runs on into each cell that `has` is true of. */
export function paintPatch(
  { pen, pixel }: Brush,
  cells: Cell[],
  has: (cell: Cell) => boolean,
  { inset, radius, color }: Patch,
): void {
  const [near, far, fillet] = [0.5 - inset, 0.5 + pixel / 2, radius / 2];
  pen.fillStyle = color;
  for (const { row: y, column: x } of cells) {
    const joins = (right: number, down: number): boolean => has({ row: y + down, column: x + right });
    if (CORNERS.every(([right, down]) => joins(right, 0) && joins(0, down) && joins(right, down))) {
      pen.fillRect(x - far, y - far, 2 * far, 2 * far);
      continue;
    }
    // A cell is a bar from west to east and one from north to south, with the corners between them.
    const reach = (right: number, down: number): number => (joins(right, down) ? far : near);
    const [west, east, north, south] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
    const ends = CORNERS.map(([right]) => (joins(right, 0) ? 0 : radius));
    slab(pen, x + (east - west) / 2, y, west + east, 2 * near, ends).fill();
    const sides = CORNERS.map(([, down]) => (joins(0, down) ? 0 : radius));
    slab(pen, x, y + (south - north) / 2, 2 * near, north + south, sides).fill();
    for (const [right, down] of CORNERS.filter(([right, down]) => joins(right, 0) && joins(0, down))) {
      if (joins(right, down)) {
        pen.fillRect(x, y, right * far, down * far);
        continue;
      }
      const [cornerX, cornerY] = [x + right * near, y + down * near];
      line(pen, cornerX, cornerY + down * fillet, x, y, cornerX + right * fillet, cornerY);
      pen.quadraticCurveTo(cornerX, cornerY, cornerX, cornerY + down * fillet);
      pen.fill();
    }
  }
}
