// The lot itself: asphalt, kerb, walls and exit.

import { paintPlate } from "../../board/art/grid";
import {
  type Art,
  type Brush,
  fillPath,
  lettering,
  line,
  type Pen,
  placed,
  slab,
  strokePath,
} from "../../board/art/pen";
import { angleOf, centre, offset } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { boxOf, facingOf, gateOf, type LotPicture, middleOf } from "../geometry";
import { vehicleArt } from "./vehicles";

/** The width of the kerb around the cells. */
const KERB = 0.2;
const ASPHALT = "#5f6672";
const MARKING = "rgba(255, 255, 255, 0.2)";

function paintBays(pen: Pen, { rows, columns }: LotPicture): void {
  pen.beginPath();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      pen.roundRect(column - 0.46, row - 0.46, 0.92, 0.92, 0.1);
  }
  fillPath(pen, PALETTE.road);
}

/** A concrete block with warning stripes. */
function paintWall(pen: Pen): void {
  fillPath(slab(pen, 0.035, 0.055, 0.9, 0.9, 0.1), PALETTE.shadow);
  fillPath(slab(pen, 0, 0, 0.9, 0.9, 0.08), PALETTE.caution);
  pen.save();
  pen.clip();
  for (let x = -0.9; x < 1; x += 0.3) strokePath(line(pen, x - 0.5, 0.5, x + 0.5, -0.5), PALETTE.ink, 0.1);
  pen.restore();
  fillPath(slab(pen, 0, 0, 0.64, 0.64, 0.04), "#a9a7a2");
  fillPath(line(pen, -0.31, 0.31, -0.31, -0.31, 0.31, -0.31), "#e3e0d9");
  fillPath(slab(pen, 0, 0, 0.48, 0.48, 0.02), "#cbc8c1");
}

export const WALL: Art = { key: "wall", width: 1, height: 1, paint: paintWall };

/** The road out, painted from the gate eastward. The chequered line is what the target's nose must reach. */
function paintWayOut(pen: Pen, { exit }: LotPicture, length: number): void {
  fillPath(slab(pen, KERB + (length - KERB) / 2, 0, length - KERB, 1.14), PALETTE.kerb);
  fillPath(slab(pen, length / 2 - 0.02, 0, length + 0.04, 1), PALETTE.road);
  const finish = exit.finish === "enter" ? 0.8 : 0;
  if (finish + 0.2 > length) return;
  for (let square = 0; square < 20; square++) {
    const [file, rank] = [square % 2, Math.floor(square / 2)];
    const color = (file + rank) % 2 === 0 ? PALETTE.white : PALETTE.ink;
    fillPath(slab(pen, finish + 0.05 + 0.1 * file, 0.1 * rank - 0.45, 0.1, 0.1), color);
  }
}

function paintArrow(pen: Pen, x: number, size: number, color: string): void {
  strokePath(line(pen, x - size / 2, -size, x + size / 2, 0, x - size / 2, size), color, 0.45 * size);
}

/** Everything but the vehicles. The road runs on for `road` cells from the gate. */
export function paintLot(brush: Brush, lot: LotPicture, road: number): void {
  const { pen } = brush;
  const { at, outward } = gateOf(lot);
  const sign = lot.exit.finish === "enter" ? 1.5 : 0.95;
  paintPlate(brush, boxOf(lot, KERB - 0.1), PALETTE.white);
  fillPath(
    slab(pen, (lot.columns - 1) / 2, (lot.rows - 1) / 2, lot.columns + 0.08, lot.rows + 0.08, 0.12),
    ASPHALT,
  );
  paintBays(pen, lot);
  placed(pen, at, angleOf(outward), () => {
    paintWayOut(pen, lot, road);
    const depth = outward === "left" || outward === "right" ? lot.columns : lot.rows;
    for (let cell = 0; cell < depth; cell++) paintArrow(pen, -0.5 - cell, 0.15, MARKING);
    for (let x = sign + 0.8; x < road; x++) paintArrow(pen, x, 0.15, PALETTE.white);
  });
  if (road > sign)
    placed(pen, offset(at, outward, sign), 0, () => lettering(pen, "EXIT", 0.32, PALETTE.white));
  for (const wall of lot.walls) placed(pen, centre(wall), 0, () => paintWall(pen));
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
