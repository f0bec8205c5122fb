import type { Cell, DraftEdit } from "../backend/generated";
import type { Box, Point } from "../board/geometry";

/** From where the pointer is now to the edit that letting go would make. */
export type Gesture = (point: Point) => DraftEdit;

export interface Tool {
  label: string;
  key: string;
  help: string;
  picture(): Element;
  begin(start: Point): Gesture;
  /** Whether to show the places just outside the grid. */
  isForBorder?: boolean;
}

/** The cells along a grid's sides, just outside it. `grid` runs along the outer edges of its cells. */
export function borderOf({ left, top, right, bottom }: Box): Cell[] {
  const cells: Cell[] = [];
  for (let row = top + 0.5; row < bottom; row++)
    cells.push({ row, column: left - 0.5 }, { row, column: right + 0.5 });
  for (let column = left + 0.5; column < right; column++)
    cells.push({ row: top - 0.5, column }, { row: bottom + 0.5, column });
  return cells;
}
