import type { Cell, RouteView } from "../../../backend/generated";
import { type Brush, circle, fillPath, line, type Pen, placed, strokePath } from "../../../board/art/pen";
import type { CarLook } from "../../../board/art/vehicle";
import { centre, heading, offset, type Point } from "../../../board/geometry";
import { css, onAsphalt, PALETTE, paintwork } from "../../../board/palette";

/** Where each colour's line runs, to the right of the road's middle. The middle is left to the arrows. */
const TRACKS = [0.29, -0.29, 0.215, -0.215, 0.14, -0.14];

/** A line along cells, `aside` to the right of their middles, with its corners rounded. Returns its end. */
function traceRoute(pen: Pen, cells: Cell[], aside: number): Point | undefined {
  const points = cells.map(centre);
  let end: Point | undefined;
  pen.beginPath();
  points.forEach((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    const into = before ? heading(before, point) : heading(point, after ?? point);
    const out = after ? heading(point, after) : into;
    end = offset(point, into, 0, aside);
    if (!before || !after) pen.lineTo(end.x, end.y);
    if (into === out) return;
    const [from, to] = [offset(point, into, -0.5, aside), offset(point, out, 0.5, aside)];
    const corner = offset(end, out, 0, aside);
    pen.lineTo(from.x, from.y);
    pen.arcTo(corner.x, corner.y, to.x, to.y, Math.hypot(to.x - corner.x, to.y - corner.y));
  });
  return end;
}

/** A connected route is a solid line in its colour. A broken one is dotted, and ends in a cross. */
export function paintRoutes({ pen, pixel }: Brush, routes: RouteView[], looks: CarLook[]): void {
  for (const { flow, cells, connected } of routes) {
    const look = looks[flow];
    if (!look || cells.length < 2) continue;
    const color = css(onAsphalt(paintwork(look.rgb)));
    const end = traceRoute(pen, cells, TRACKS[look.symbol % TRACKS.length] ?? 0);
    pen.setLineDash(connected ? [] : [0.05, 0.15]);
    strokePath(pen, color, Math.max(0.055, pixel));
    pen.setLineDash([]);
    if (connected || !end) continue;
    placed(pen, end, 0, () => {
      strokePath(circle(pen, 0, 0, 0.13), color, 0.08);
      fillPath(pen, PALETTE.white);
      strokePath(
        line(pen, -0.055, -0.055, 0.055, 0.055, 0, 0, 0.055, -0.055, -0.055, 0.055),
        PALETTE.ink,
        0.04,
      );
    });
  }
}

/** One route, broad enough to follow through any tangle. */
export function paintWholeRoute({ pen }: Brush, { cells }: RouteView, { rgb }: CarLook): void {
  traceRoute(pen, cells, 0);
  strokePath(pen, PALETTE.white, 0.26);
  strokePath(pen, css(paintwork(rgb)), 0.17);
}
