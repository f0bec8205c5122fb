import type { ApproachRule } from "../../../backend/generated";
import { line, strokePath } from "../../../board/art/pen";
import { stencilArt } from "../../../board/art/stencils";
import { PALETTE } from "../../../board/palette";
import type { Mark } from "../../../board/scene";
import { frames } from "./marks";

export const SNAIL = stencilArt(1, 1, "snail");

/** The road sign for a priority road. */
export const DIAMOND = stencilArt(1, 1, "priority");

/** Frames the approaches whose cars go before those of `cell`, with a dotted line to each. */
export function givingWay({ cell, givesWayTo }: ApproachRule): Mark {
  return (brush) => {
    const { pen } = brush;
    frames(givesWayTo, PALETTE.good)(brush);
    for (const { row, column } of givesWayTo) {
      pen.setLineDash([0.01, 0.14]);
      strokePath(line(pen, cell.column, cell.row, column, row), PALETTE.white, 0.08);
      pen.setLineDash([]);
    }
  };
}
