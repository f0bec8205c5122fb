// What stands on the cells that can't be built on, and on the table around them.

import type { Cell, Obstacle } from "../../backend/generated";
import { type Box, cellKey, centre, clamp, isNear, type Point } from "../geometry";
import { PALETTE, type Palette } from "../palette";
import { paintPatch } from "./patches";
import { type Brush, type Pen, placed, scaled, scatter, showsDetail } from "./pen";
import { stencil, variant } from "./stencils";

type Color = keyof Palette;

const LEAVES: Color[] = ["leaf1", "leaf2", "leaf3"];
const ROOFS: Color[] = ["roof1", "roof2", "roof3"];

/** What lies on the lawn, from the bottom up: for which kind of cell, in what colour, and how far inside them. */
const PLOTS: [Obstacle, Color, number][] = [
  ["building", "yard", 0.05],
  ["stone", "gravel", 0.05],
  ["other", "hazard", 0.05],
  ["water", "shallows", 0.05],
  ["water", "water", 0.14],
];
const LAWN_RADIUS = 0.26;
/** How much of the lawn's side shows, to the south. */
const LAWN_HEIGHT = 0.045;

/** For cells that are too small to show what is on them. */
const PLAIN: Record<Obstacle, Color> = {
  tree: "leaf2",
  building: "roof3",
  stone: "rock",
  water: "water",
  other: "block",
};

function choice(at: Point, salt: number): number {
  return Math.floor(scatter(at, salt) * 2 ** 16);
}

/** One of the drawings of its kind, and always the same one in the same place. */
export function paintObstacle(pen: Pen, at: Point, kind: Obstacle): void {
  const colors = kind === "tree" ? LEAVES : ROOFS;
  const own = PALETTE[colors[choice(at, 2) % colors.length] ?? "ink"];
  placed(pen, at, 0, () => variant(pen, kind, choice(at, 1), own));
}

/** All obstacles stand on a lawn, which runs on to the edge of the `grid`. */
export function paintScenery(brush: Brush, obstacles: [Cell, Obstacle][], grid?: Box): void {
  const { pen, visible } = brush;
  const shown = obstacles.filter(([cell]) => isNear(visible, centre(cell), 3));
  if (!showsDetail(brush)) {
    for (const [{ row, column }, kind] of shown) {
      pen.fillStyle = PALETTE[PLAIN[kind]];
      pen.fillRect(column - 0.5, row - 0.5, 1, 1);
    }
    return;
  }
  const kinds = new Map(shown.map(([cell, kind]) => [cellKey(cell), kind]));
  const kindAt = ({ row, column }: Cell): Obstacle | undefined =>
    kinds.get(
      cellKey(
        grid
          ? {
              row: clamp(row, grid.top + 0.5, grid.bottom - 0.5),
              column: clamp(column, grid.left + 0.5, grid.right - 0.5),
            }
          : { row, column },
      ),
    );
  const cells = shown.map(([cell]) => cell);
  const isLawn = (cell: Cell): boolean => kindAt(cell) !== undefined;
  const lawn = { inset: 0, radius: LAWN_RADIUS, color: PALETTE.lawn };
  placed(pen, { x: 0, y: LAWN_HEIGHT }, 0, () =>
    paintPatch(brush, cells, isLawn, { ...lawn, color: PALETTE.lawnEdge }),
  );
  paintPatch(brush, cells, isLawn, lawn);
  for (const [kind, color, inset] of PLOTS) {
    // Only water runs on beyond the grid.
    const has = (cell: Cell): boolean =>
      (kind === "water" ? kindAt(cell) : kinds.get(cellKey(cell))) === kind;
    paintPatch(brush, cells.filter(has), has, {
      inset,
      radius: LAWN_RADIUS - inset / 2,
      color: PALETTE[color],
    });
  }
  for (const [cell, kind] of shown) paintObstacle(pen, centre(cell), kind);
}

/** Meadows and thickets, a shade off the table's colour. None stands where `isTaken` says so. */
export function paintCountryside(brush: Brush, isTaken: (at: Point) => boolean): void {
  const { pen, visible } = brush;
  if (!showsDetail(brush)) return;
  const spots = (spacing: number): Point[] => {
    const steps = (from: number, to: number): number[] =>
      Array.from(
        { length: (to - from) / spacing + 3 },
        (_, step) => (Math.floor(from / spacing) + step) * spacing,
      );
    return steps(visible.top - spacing, visible.bottom).flatMap((y) =>
      steps(visible.left - spacing, visible.right).map((x) => ({ x, y })),
    );
  };
  for (const spot of spots(4).filter((spot) => scatter(spot, 3) < 0.55)) {
    const at = { x: spot.x + 2 * scatter(spot, 4) - 1, y: spot.y + 2 * scatter(spot, 5) - 1 };
    placed(pen, at, 6 * scatter(spot, 6), () =>
      scaled(pen, 0.7 + 0.7 * scatter(spot, 7), () => stencil(pen, "meadow")),
    );
  }
  for (const spot of spots(1).filter((spot) => scatter(spot, 3) < 0.2 && !isTaken(spot))) {
    const at = { x: spot.x + 0.3 * scatter(spot, 4) - 0.15, y: spot.y + 0.3 * scatter(spot, 5) - 0.15 };
    placed(pen, at, 0, () => variant(pen, "countryside", choice(spot, 1)));
  }
}
