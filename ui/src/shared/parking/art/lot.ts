// The lot itself: asphalt, kerb, walls and exit.

import { paintPlate } from "../../../board/art/grid";
import { type Art, type Brush, fillPath, lettering, type Pen, placed, slab } from "../../../board/art/pen";
import { stencil, stencilArt } from "../../../board/art/stencils";
import { angleOf, centre, offset } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import { boxOf, facingOf, gateOf, type LotPicture, middleOf } from "../geometry";
import { vehicleArt } from "./vehicles";

/** The width of the kerb around the cells. */
const KERB = 0.17;

function paintBays(pen: Pen, { rows, columns }: LotPicture): void {
  pen.beginPath();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      pen.roundRect(column - 0.46, row - 0.46, 0.92, 0.92, 0.1);
  }
  fillPath(pen, PALETTE.road);
}

export const WALL = stencilArt(1, 1, "wall");

/** The road out, painted from the gate eastward. The chequered line is what the target's nose must reach. */
function paintWayOut(pen: Pen, { exit }: LotPicture, length: number): void {
  fillPath(slab(pen, KERB + (length - KERB) / 2, 0, length - KERB, 1.14), PALETTE.kerb);
  fillPath(slab(pen, length / 2 - 0.02, 0, length + 0.04, 1), PALETTE.road);
  const finish = exit.finish === "enter" ? 0.8 : 0;
  if (finish + 0.2 <= length) placed(pen, { x: finish, y: 0 }, 0, () => stencil(pen, "finish-line"));
}

function paintChevron(pen: Pen, x: number, color: string): void {
  placed(pen, { x, y: 0 }, 0, () => stencil(pen, "chevron", color));
}

/** Everything but the vehicles. The road runs on for `road` cells from the gate. */
export function paintLot(brush: Brush, lot: LotPicture, road: number): void {
  const { pen } = brush;
  const { at, outward } = gateOf(lot);
  const sign = lot.exit.finish === "enter" ? 1.5 : 0.95;
  paintPlate(brush, boxOf(lot, 0.05), PALETTE.asphalt, () => paintBays(pen, lot));
  placed(pen, at, angleOf(outward), () => {
    paintWayOut(pen, lot, road);
    const depth = outward === "left" || outward === "right" ? lot.columns : lot.rows;
    for (let cell = 0; cell < depth; cell++) paintChevron(pen, -0.5 - cell, PALETTE.marking);
    for (let x = sign + 0.8; x < road; x++) paintChevron(pen, x, PALETTE.white);
  });
  if (road > sign)
    placed(pen, offset(at, outward, sign), 0, () => lettering(pen, "EXIT", 0.32, PALETTE.white));
  for (const wall of lot.walls) placed(pen, centre(wall), 0, () => WALL.paint(pen));
}

/** A whole lot with its vehicles, as a square picture. `artElement` makes a thumbnail of it. */
export function lotArt(lot: LotPicture): Art {
  const margin = 0.45;
  const side = Math.max(lot.rows, lot.columns) + 2 * margin;
  return {
    key: `lot ${JSON.stringify(lot)}`,
    width: side,
    height: side,
    paint: (pen) =>
      placed(pen, { x: (1 - lot.columns) / 2, y: (1 - lot.rows) / 2 }, 0, () => {
        paintLot({ pen, visible: boxOf(lot, margin), pixel: 1 / pen.getTransform().a }, lot, margin);
        for (const vehicle of lot.vehicles) {
          placed(pen, middleOf(vehicle), 0, () => vehicleArt(vehicle, facingOf(lot, vehicle)).paint(pen));
        }
      }),
  };
}
