// The numbers of the rows and columns, and the lines that lead from them to a cell.

import type { Cell, Gate } from "../../../backend/generated";
import {
  type Brush,
  fillPath,
  lettering,
  line,
  type Pen,
  placed,
  slab,
  strokePath,
} from "../../../board/art/pen";
import { type Box, isNear, type Point, sameCell } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import type { Mark } from "../../../board/scene";
import { interfaceScale } from "../../../kit/appearance";
import { gridBox, type Size } from "../layout";
import { frames } from "./marks";

type Sight = Pick<Brush, "visible" | "pixel">;

/** In CSS pixels, in a window of ordinary size. */
const FONT = 12;
const THICKNESS = 24;

/** The outline behind a number. */
const plate = (pen: Pen, unit: number): Pen => slab(pen, 0, 0, THICKNESS * unit, 1.5 * FONT * unit, 6 * unit);

/** The numbers to show on a ruler of `length` cells, of which one number takes up `room`. */
export function rulerNumbers(length: number, room: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((step) => step >= room) ?? 100;
  return Array.from({ length: Math.floor(length / step) }, (_, index) => step * (index + 1));
}

/**
 * Where the middles of the two rulers meet, and the size of their pixel in cells. They lie left of the grid and above
 * it, and stay at the edge of the screen when the view is moved past them.
 */
function layOut({ visible, pixel }: Sight, size: Size): Point & { unit: number } {
  const { left, top } = gridBox(size);
  const unit = pixel * interfaceScale();
  const middle = (grid: number, screen: number): number =>
    Math.max(grid - (THICKNESS / 2) * unit, screen + (THICKNESS / 2) * unit);
  return { x: middle(left, visible.left), y: middle(top, visible.top), unit };
}

/** The strips along the edges of the screen on which rulers lie over the grid. */
export function rulerStrips(sight: Sight, size: Size): { rows?: Box; columns?: Box } {
  const { x, y, unit } = layOut(sight, size);
  const [right, bottom] = [x + (THICKNESS / 2) * unit, y + (THICKNESS / 2) * unit];
  const grid = gridBox(size);
  return {
    ...(right > grid.left && { rows: { ...sight.visible, right } }),
    ...(bottom > grid.top && { columns: { ...sight.visible, bottom } }),
  };
}

export function paintRulers(brush: Brush, size: Size, gates: Gate[]): void {
  const { pen, visible } = brush;
  const { x, y, unit } = layOut(brush, size);
  const room = THICKNESS * unit;
  const strips = rulerStrips(brush, size);
  pen.fillStyle = PALETTE.table;
  for (const { left, top, right, bottom } of Object.values(strips))
    pen.fillRect(left, top, right - left, bottom - top);

  const write = (number: number, at: Point): void => {
    if (isNear(visible, at))
      placed(pen, at, 0, () => lettering(pen, `${number}`, FONT * unit, PALETTE.ruler, PALETTE.halo));
  };
  // A car or a flag stands where the number would.
  const isGate = (row: number, column: number): boolean =>
    gates.some(({ cell }) => sameCell(cell, { row, column }));
  for (const row of rulerNumbers(size.rows, room)) {
    if (row > y + room / 2 && (strips.rows || !isGate(row, 0))) write(row, { x, y: row });
  }
  for (const column of rulerNumbers(size.columns, room)) {
    if (column > x + room / 2 && (strips.columns || !isGate(0, column))) write(column, { x: column, y });
  }
}

/** Frames each cell, lights its numbers on the rulers, and leads a line from them to it. A gate has only one number. */
export function pointAt(cells: Cell[], size: Size, color: string, hasLines = true): Mark {
  return (brush) => {
    const { pen } = brush;
    const { x, y, unit } = layOut(brush, size);
    const lead = (number: number, from: Point, to: Point): void => {
      if (hasLines && (to.x > from.x || to.y > from.y)) {
        line(pen, from.x, from.y, to.x, to.y);
        strokePath(pen, PALETTE.white, 3.5 * unit);
        pen.setLineDash([5 * unit, 5 * unit]);
        strokePath(pen, color, 2 * unit, "butt");
        pen.setLineDash([]);
      }
      placed(pen, from, 0, () => {
        fillPath(plate(pen, unit), color);
        lettering(pen, `${number}`, FONT * unit, PALETTE.white);
      });
    };
    frames(cells, color, 0.15)(brush);
    for (const { row, column } of cells) {
      if (row >= 1 && row <= size.rows) lead(row, { x, y: row }, { x: column - 0.5, y: row });
      if (column >= 1 && column <= size.columns) lead(column, { x: column, y }, { x: column, y: row - 0.5 });
    }
  };
}
