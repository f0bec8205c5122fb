import type { CarLook, RouteView } from "../../../backend/generated";
import { type Brush, strokePath } from "../../../board/art/pen";
import { centre } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";

/** Highlights one route, broadly enough to follow it through any tangle. */
export function paintWholeRoute({ pen }: Brush, { cells }: RouteView, { color }: CarLook): void {
  pen.beginPath();
  cells.map(centre).forEach(({ x, y }, index, points) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) pen.lineTo(x, y);
    else if (before.x !== after.x && before.y !== after.y) pen.arcTo(x, y, after.x, after.y, 0.5);
  });
  strokePath(pen, PALETTE.white, 0.26);
  strokePath(pen, color, 0.17);
}
