// The board's own coordinates count in cells. A cell's centre is at x = column, y = row.

import type { Cell, Direction } from "../backend/generated";

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const STEPS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const OPPOSITE: Record<Direction, Direction> = {
  up: "down",
  right: "left",
  down: "up",
  left: "right",
};

/** Clockwise from east. */
export function angleOf(direction: Direction): number {
  return Math.atan2(STEPS[direction].y, STEPS[direction].x);
}

export function centre({ row, column }: Cell): Point {
  return { x: column, y: row };
}

export function cellAt({ x, y }: Point): Cell {
  return { row: Math.floor(y + 0.5), column: Math.floor(x + 0.5) };
}

/** The point `ahead` cells from `from` in a direction, and `aside` cells to the right of that. */
export function offset(from: Point, direction: Direction, ahead: number, aside = 0): Point {
  const step = STEPS[direction];
  return { x: from.x + step.x * ahead - step.y * aside, y: from.y + step.y * ahead + step.x * aside };
}

export function neighbour(cell: Cell, direction: Direction): Cell {
  return cellAt(offset(centre(cell), direction, 1));
}

/** The direction that is nearest to the line from one point to another. */
export function heading(from: Point, to: Point): Direction {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.row === b?.row && a?.column === b?.column;
}

export function hasCell(cells: Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** A number for use as a map key. */
export function cellKey({ row, column }: Cell): number {
  return row * 1024 + column;
}

export function moved({ left, top, right, bottom }: Box, { x, y }: Point): Box {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

/** Whether a point is in a box, or within `margin` of it. */
export function isNear(box: Box, { x, y }: Point, margin = 1): boolean {
  return x > box.left - margin && x < box.right + margin && y > box.top - margin && y < box.bottom + margin;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
