// Cars and trucks, a cell wide and of any length. Each is painted facing east and then turned.

import type { Direction } from "../../../backend/generated";
import {
  type Art,
  circle,
  fillPath,
  lettering,
  line,
  type Pen,
  placed,
  slab,
  strokePath,
} from "../../../board/art/pen";
import { stencil } from "../../../board/art/stencils";
import { paintSymbol } from "../../../board/art/symbols";
import { angleOf, offset } from "../../../board/geometry";
import { contrasting, css, PALETTE, type Rgb, shade } from "../../../board/palette";
import type { Parked } from "../geometry";

export const STAR = 3;
const LOAD_WIDTH = 0.78;
/** What a vehicle leaves free at each end of its cells. */
const GAP = 0.08;
/** From the nose to the load. */
const CAB = 0.83;
const ORIGIN = { x: 0, y: 0 };

export function rgbOf(color: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16)) as Rgb;
}

/** Racing stripes tell the target from the rest, whatever its colour. */
function paintStripes(pen: Pen, from: number, to: number, body: Rgb): void {
  for (const y of [-0.075, 0.075]) strokePath(line(pen, from, y, to, y), contrasting(body), 0.085, "butt");
}

/** Returns how far ahead of the middle its roof is. */
function paintCar(pen: Pen, nose: number, body: Rgb, isTarget: boolean): number {
  stencil(pen, "saloon-body", css(body));
  if (isTarget) paintStripes(pen, -nose, nose, body);
  stencil(pen, "saloon-top", css(body));
  return -0.14;
}

/** Returns how far ahead of the middle its load's roof is. */
function paintTruck(pen: Pen, nose: number, body: Rgb, isTarget: boolean): number {
  const [back, front] = [-nose, nose - CAB];
  const [middle, length] = [(back + front) / 2, front - back];
  const fit = (id: string, x: number): void => placed(pen, { x, y: 0 }, 0, () => stencil(pen, id, css(body)));
  for (const x of [back + 0.36, back + 0.72, ...(length > 2.5 ? [front - 0.36] : [])]) fit("axle", x);
  fit("cab", nose);
  strokePath(slab(pen, middle, 0, length, LOAD_WIDTH, 0.06), PALETTE.white, 0.05);
  fillPath(pen, css(body));
  fillPath(slab(pen, middle, 0, length - 0.16, LOAD_WIDTH - 0.14, 0.03), css(shade(body, 0.2)));
  const ribs = Math.round(length / 0.2);
  for (let rib = 1; rib < ribs; rib++) {
    const x = back + 0.08 + ((length - 0.16) * rib) / ribs;
    if (Math.abs(x - middle) > 0.3) strokePath(line(pen, x, -0.25, x, 0.25), css(body), 0.035);
  }
  if (isTarget) paintStripes(pen, back, front, body);
  fit("rear-lamps", back);
  return middle;
}

/** Upright, whichever way the vehicle faces. A long name is left out, as it could not be read. */
function paintBadge(pen: Pen, { name, target }: Parked, body: Rgb): void {
  const letters = [...name].length;
  if (target) {
    fillPath(circle(pen, 0, 0, 0.225), contrasting(body));
    paintSymbol(pen, STAR, 0.3, css(body));
  } else if (letters <= 3) {
    lettering(pen, name, 0.39 - 0.055 * letters, contrasting(shade(body, 0.14)));
  }
}

/** A picture around the vehicle's middle. */
export function vehicleArt(vehicle: Parked, facing: Direction): Art {
  const { name, color, length, target, axis } = vehicle;
  const [width, height] = axis === "horizontal" ? [length, 1] : [1, length];
  return {
    key: `parked ${color} ${length} ${target} ${facing} ${name}`,
    width: width + 0.1,
    height: height + 0.1,
    paint: (pen) => {
      const body = rgbOf(color);
      fillPath(
        slab(pen, 0.035, 0.055, width - 0.13, height - 0.13, length > 2 ? 0.14 : 0.28),
        PALETTE.shadow,
      );
      let roof = 0;
      placed(pen, ORIGIN, angleOf(facing), () => {
        roof = (length > 2 ? paintTruck : paintCar)(pen, length / 2 - GAP, body, target);
      });
      placed(pen, offset(ORIGIN, facing, roof), 0, () => paintBadge(pen, vehicle, body));
    },
  };
}
