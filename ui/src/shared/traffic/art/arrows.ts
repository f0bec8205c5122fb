import type { Direction, Lane } from "../../../backend/generated";
import { type Brush, fillPath, type Pen, showsDetail, strokePath } from "../../../board/art/pen";
import { centre, isNear, offset, type Point } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";

/** An arrow in the cell around `middle`, with the heading on the way in and on the way out. */
export type Arrow = [middle: Point, into: Direction, out: Direction];

export function paintArrowShapes(pen: Pen, arrows: Arrow[], color: string): void {
  pen.beginPath();
  for (const [middle, into, out] of arrows) {
    const [tail, neck] = [offset(middle, into, into === out ? -0.24 : -0.32), offset(middle, out, 0.19)];
    pen.moveTo(tail.x, tail.y);
    pen.quadraticCurveTo(middle.x, middle.y, neck.x, neck.y);
  }
  strokePath(pen, color, 0.065);
  pen.beginPath();
  for (const [middle, , out] of arrows) {
    const corners = [
      offset(middle, out, 0.16, -0.115),
      offset(middle, out, 0.35),
      offset(middle, out, 0.16, 0.115),
    ];
    for (const [index, { x, y }] of corners.entries()) pen[index === 0 ? "moveTo" : "lineTo"](x, y);
  }
  fillPath(pen, color);
}

export function paintArrows(brush: Brush, lanes: Lane[]): void {
  if (!showsDetail(brush)) return;
  const arrows = lanes
    .filter(({ cell }) => isNear(brush.visible, centre(cell)))
    .flatMap(({ cell, arrows }) => arrows.map(([into, out]): Arrow => [centre(cell), into, out]));
  paintArrowShapes(brush.pen, arrows, PALETTE.white);
}
