import type { Cell } from "../../backend/generated";
import { slab, strokePath } from "../../board/art/pen";
import { centre, isNear } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Mark } from "../../board/scene";

/** Frames the cells that a tool is meant for. A dark edge sets the white off from pale land and road markings. */
export function targetFrames(cells: Cell[]): Mark {
  return ({ pen, pixel, visible }) => {
    const width = Math.max(0.06, 2.5 * pixel);
    for (const { row, column } of cells.filter((cell) => isNear(visible, centre(cell)))) {
      strokePath(slab(pen, column, row, 0.88, 0.88, 0.16), PALETTE.ink, width + Math.max(0.05, 2.5 * pixel));
      strokePath(pen, PALETTE.white, width);
    }
  };
}
