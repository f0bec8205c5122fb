import { interfaceScale } from "../../kit/appearance";
import type { Box } from "../geometry";
import { PALETTE } from "../palette";
import { type Brush, fillPath, showsDetail, slab, strokePath } from "./pen";

/** The width of the frame around a board. */
export const RIM = 0.12;

/** The slab that a board lies on, with `paintTop` inside its frame. `grid` runs along the outer edges of its cells. */
export function paintPlate({ pen }: Brush, grid: Box, color: string, paintTop: () => void): void {
  const [x, y] = [(grid.left + grid.right) / 2, (grid.top + grid.bottom) / 2];
  const [width, height] = [grid.right - grid.left, grid.bottom - grid.top];
  for (const spread of [0.16, 0.24, 0.32, 0.4]) {
    strokePath(slab(pen, x + 0.02, y + 0.07, width + RIM, height + RIM, 0.24), PALETTE.plateShadow, spread);
  }
  fillPath(slab(pen, x, y, width + RIM, height + RIM, 0.24), color);
  paintTop();
  strokePath(slab(pen, x, y, width + RIM, height + RIM, 0.24), PALETTE.plate, RIM);
}

/** Chequers and thin dashed borders, unless the cells are too small for them. Plain blue would pass for water. */
export function paintCells(brush: Brush, grid: Box): void {
  if (!showsDetail(brush)) return;
  const { pen, visible } = brush;
  const pixel = brush.pixel * Math.round(interfaceScale());
  const left = Math.max(grid.left, grid.left + Math.floor(visible.left - grid.left));
  const top = Math.max(grid.top, grid.top + Math.floor(visible.top - grid.top));
  const [right, bottom] = [Math.min(grid.right, visible.right), Math.min(grid.bottom, visible.bottom)];
  pen.fillStyle = PALETTE.chequer;
  for (let y = top; y < bottom; y++) {
    for (let x = left + ((left + y) % 2); x < right; x += 2) pen.fillRect(x, y, 1, 1);
  }
  pen.beginPath();
  for (let x = left + 1; x < right; x++) {
    pen.moveTo(x + pixel / 2, top);
    pen.lineTo(x + pixel / 2, bottom);
  }
  for (let y = top + 1; y < bottom; y++) {
    pen.moveTo(left, y + pixel / 2);
    pen.lineTo(right, y + pixel / 2);
  }
  const dash = 1 / (2 * Math.max(2, Math.round(0.12 / pixel)));
  pen.setLineDash([dash, dash]);
  pen.lineDashOffset = dash / 2;
  strokePath(pen, PALETTE.gridLine, pixel, "butt");
  pen.setLineDash([]);
}
