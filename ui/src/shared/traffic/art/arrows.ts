import type { Direction } from "../../../backend/generated";
import { ARROWS } from "../../../board/art/generated";
import { paintFigure } from "../../../board/art/painter";
import { type Brush, placed } from "../../../board/art/pen";
import type { Point } from "../../../board/geometry";

/** An arrow in the cell around `middle`, with the heading on the way in and on the way out. */
export type Arrow = [middle: Point, into: Direction, out: Direction];

/** Arrows like those on the roads, for showing what an edit would add. */
export function paintArrows(brush: Brush, arrows: Arrow[], color: string): void {
  for (const [middle, into, out] of arrows)
    placed(brush.pen, middle, 0, () => paintFigure(brush, ARROWS[into][out], color));
}
