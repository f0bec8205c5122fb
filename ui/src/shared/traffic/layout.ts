// Where things are on a traffic level's board.

import type { ControlView, Direction, LevelPicture, LevelView } from "../../backend/generated";
import { type Box, centre, offset, type Point } from "../../board/geometry";

export type Size = Pick<LevelView, "rows" | "columns">;

/** Where a sign, or else a light, stands. */
export function postOf({ cell, facing, post: [ahead, aside] }: ControlView): Point {
  return offset(centre(cell), facing, ahead / 100, aside / 100);
}

export function gridBox({ rows, columns }: Size): Box {
  return { left: 0.5, top: 0.5, right: columns + 0.5, bottom: rows + 0.5 };
}

/** The grid with these margins, or wider ones where its flags and the cars at its entrances need that. */
export function boxWithGates(level: Size & { picture: LevelPicture }, least: Record<Direction, number>): Box {
  const [grid, { bounds }] = [gridBox(level), level.picture];
  return {
    left: Math.min(bounds.left, grid.left - least.left),
    top: Math.min(bounds.top, grid.top - least.up),
    right: Math.max(bounds.right, grid.right + least.right),
    bottom: Math.max(bounds.bottom, grid.bottom + least.down),
  };
}

/** The grid with room for its rulers, its flags and the cars at its entrances. */
export function contentBox(level: LevelView): Box {
  // The more cells there are, the more of them a ruler is thick.
  const ruler = Math.max(0.6, 0.12 + Math.max(level.rows / 20, level.columns / 30));
  return boxWithGates(level, { up: ruler, right: 0.5, down: 0.6, left: ruler });
}
