import type { LevelView } from "../../../backend/generated";
import { paintCells, paintPlate } from "../../../board/art/grid";
import type { Brush } from "../../../board/art/pen";
import { paintCountryside, paintScenery } from "../../../board/art/scenery";
import { isNear, type Point, STEPS } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import { type Gate, gridBox } from "../layout";

type Land = Pick<LevelView, "rows" | "columns" | "obstacles">;

/** The grid on its plate, with its obstacles. */
export function paintGrid(brush: Brush, level: Land): void {
  const grid = gridBox(level);
  paintPlate(brush, grid, PALETTE.editable, () => {
    paintCells(brush, grid);
    paintScenery(brush, level.obstacles, grid);
  });
}

/** Everything under the roads. */
export function paintLand(brush: Brush, level: Land, gates: Gate[]): void {
  const grid = gridBox(level);
  const isByRoad = ({ x, y }: Point): boolean =>
    gates.some(({ cell, inward }) => {
      const [right, down] = [x - cell.column, y - cell.row];
      const step = inward && STEPS[inward];
      return step && right * step.x + down * step.y <= 0 && right * step.y === down * step.x;
    });
  paintCountryside(brush, (spot) => isNear(grid, spot, 1) || isByRoad(spot));
  paintGrid(brush, level);
}
