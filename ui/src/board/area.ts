// Rectangles of cells.

import type { Cell, CellArea } from "../backend/generated";
import { fillPath, strokePath } from "./art/pen";
import { type Box, cellAt, clamp, type Point } from "./geometry";
import { PALETTE } from "./palette";
import type { Mark } from "./scene";

/** The area with these opposite corners. */
export function areaBetween(one: Cell, other: Cell): CellArea {
  const corner = (pick: (a: number, b: number) => number): Cell => ({
    row: pick(one.row, other.row),
    column: pick(one.column, other.column),
  });
  return [corner(Math.min), corner(Math.max)];
}

export function boxOf([first, last]: CellArea): Box {
  return { left: first.column - 0.5, top: first.row - 0.5, right: last.column + 0.5, bottom: last.row + 0.5 };
}

interface Size {
  rows: number;
  columns: number;
}

/** A grid's cells, and those that lie up to `margin` beyond its sides. */
export function wholeGrid({ rows, columns }: Size, margin = 0): CellArea {
  return [
    { row: 1 - margin, column: 1 - margin },
    { row: rows + margin, column: columns + margin },
  ];
}

/** The cell of an area that is nearest to a point. */
export function nearestIn([first, last]: CellArea, { x, y }: Point): Cell {
  return cellAt({ x: clamp(x, first.column, last.column), y: clamp(y, first.row, last.row) });
}

export function nearestCell(grid: Size, point: Point): Cell {
  return nearestIn(wholeGrid(grid), point);
}

/** A dashed line around an area, which shows on any ground. */
export function outline(area: CellArea, tone: "focus" | "bad"): Mark {
  const { left, top, right, bottom } = boxOf(area);
  return ({ pen, pixel }) => {
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    strokePath(pen, PALETTE.white, 3 * pixel);
    pen.setLineDash([8 * pixel, 6 * pixel]);
    strokePath(pen, PALETTE[tone], 3 * pixel, "butt");
    pen.globalAlpha = 0.14;
    fillPath(pen, PALETTE[tone]);
    pen.restore();
  };
}
