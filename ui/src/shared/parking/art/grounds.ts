// What lies around a lot on the playing screen.

import type { Cell } from "../../../backend/generated";
import { type Brush, fillPath, placed, scatter, slab } from "../../../board/art/pen";
import { paintCountryside, paintObstacle } from "../../../board/art/scenery";
import { centre, offset } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import { flagsArt } from "../../traffic/art/flags";
import { gateOf, type LotPicture } from "../geometry";
import { paintLot } from "./lot";
import { rgbOf, STAR } from "./vehicles";

/** How far the lawn reaches from the cells: to the left and right, and above and below. */
export const LAWN = { beside: 1.5, above: 0.45 };
/** Far enough to leave any window. */
const ROAD = 60;
/** The trees stand this far from the outer cells. */
const TREE_LINE = 1.35;

/** A loose row of trees on each side, which keeps clear of the road and its flag. */
function treesAround(lot: LotPicture, salt: number): Cell[] {
  const { at } = gateOf(lot);
  const spots = [-TREE_LINE, lot.columns - 1 + TREE_LINE].flatMap((column) =>
    Array.from({ length: lot.rows }, (_, row) => ({ row, column })),
  );
  const isFree = ({ row, column }: Cell): boolean => Math.hypot(column - at.x, row - at.y) > 1.5;
  const isPlanted = (cell: Cell): boolean => scatter(centre(cell), salt) < 0.75;
  return spots.filter((cell) => isFree(cell) && isPlanted(cell));
}

/** `salt` decides where the trees stand. */
export function paintGrounds(brush: Brush, lot: LotPicture, salt = lot.vehicles.length): void {
  const { pen } = brush;
  const [width, height] = [lot.columns + 2 * LAWN.beside, lot.rows + 2 * LAWN.above];
  const [x, y] = [(lot.columns - 1) / 2, (lot.rows - 1) / 2];
  paintCountryside(
    brush,
    (spot) => Math.abs(spot.x - x) < width / 2 + 0.6 && Math.abs(spot.y - y) < height / 2 + 0.6,
  );
  fillPath(slab(pen, x, y + 0.05, width, height, 0.4), PALETTE.lawnEdge);
  fillPath(slab(pen, x, y, width, height, 0.4), PALETTE.lawn);
  for (const tree of treesAround(lot, salt)) paintObstacle(pen, centre(tree), "tree");
  paintLot(brush, lot, ROAD);

  const { at, outward } = gateOf(lot);
  const flags = lot.vehicles
    .filter(({ target }) => target)
    .map(({ color }) => ({ rgb: rgbOf(color), symbol: STAR }));
  const [ahead, aside] = { right: [1, -0.95], left: [1, 0.95], up: [0.75, 1.05], down: [0.85, -1.05] }[
    outward
  ];
  if (flags.length > 0)
    placed(pen, offset(at, outward, ahead ?? 0, aside), 0, () => flagsArt(flags).paint(pen));
}
