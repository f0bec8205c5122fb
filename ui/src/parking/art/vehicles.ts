// Cars and trucks, a cell wide and of any length. Each is painted facing east and then turned.

import type { Direction } from "../../backend/generated";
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
} from "../../board/art/pen";
import { paintSymbol } from "../../board/art/symbols";
import { angleOf, offset } from "../../board/geometry";
import { contrasting, css, PALETTE, type Rgb, shade } from "../../board/palette";
import type { Parked } from "../geometry";

export const STAR = 3;
const WIDTH = 0.74;
/** What a vehicle leaves free at each end of its cells. */
const GAP = 0.08;
const CAB = 0.74;
const GLASS = "#223044";
const GLINT = "rgba(255, 255, 255, 0.5)";
const ORIGIN = { x: 0, y: 0 };

export function rgbOf(color: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16)) as Rgb;
}

function paintWheels(pen: Pen, axles: number[]): void {
  for (const x of axles) fillPath(slab(pen, x, 0, 0.3, WIDTH + 0.12, 0.05), "#1b212b");
}

/** The white rim keeps a dark vehicle visible on the asphalt. */
function paintPanel(pen: Pen, from: number, to: number, width: number, corners: number[], color: Rgb): void {
  strokePath(slab(pen, (from + to) / 2, 0, to - from, width, corners), PALETTE.white, 0.05);
  fillPath(pen, css(color));
}

function paintLamps(pen: Pen, nose: number, mirror: number, body: Rgb): void {
  for (const side of [-1, 1]) {
    fillPath(slab(pen, nose - 0.085, 0.21 * side, 0.08, 0.15, 0.04), "#fff6cf");
    fillPath(slab(pen, 0.04 - nose, 0.22 * side, 0.06, 0.16, 0.025), "#8c1f24");
    fillPath(slab(pen, mirror, 0.4 * side, 0.07, 0.11, 0.03), css(shade(body, -0.15)));
  }
}

/** Racing stripes tell the target from the rest, whatever its colour. */
function paintStripes(pen: Pen, from: number, to: number, body: Rgb): void {
  for (const y of [-0.075, 0.075]) strokePath(line(pen, from, y, to, y), contrasting(body), 0.085, "butt");
}

/** Returns how far ahead of the middle its roof is. */
function paintCar(pen: Pen, nose: number, body: Rgb, isTarget: boolean): number {
  paintWheels(pen, [-0.53, 0.53]);
  paintPanel(pen, -nose, nose, WIDTH, [0.2, 0.29, 0.29, 0.2], body);
  if (isTarget) paintStripes(pen, -nose, nose, body);
  for (const side of isTarget ? [] : [-1, 1]) {
    strokePath(line(pen, 0.54, 0.17 * side, 0.74, 0.12 * side), css(shade(body, -0.16)), 0.022);
  }
  fillPath(slab(pen, -0.1, 0, 1.1, 0.61, [0.15, 0.24, 0.24, 0.15]), GLASS);
  for (const side of [-1, 1]) {
    strokePath(line(pen, -0.57, 0.3 * side, -0.42, 0.23 * side), css(body), 0.04);
    strokePath(line(pen, 0.3, 0.3 * side, 0.14, 0.23 * side), css(body), 0.04);
  }
  fillPath(slab(pen, -0.14, 0, 0.64, 0.52, 0.08), css(shade(body, 0.14)));
  strokePath(line(pen, 0.31, -0.15, 0.345, -0.02), GLINT, 0.03);
  paintLamps(pen, nose, 0.27, body);
  return -0.14;
}

/** Returns how far ahead of the middle its load's roof is. */
function paintTruck(pen: Pen, nose: number, body: Rgb, isTarget: boolean): number {
  const [back, front] = [-nose, nose - CAB - 0.09];
  const [middle, length] = [(back + front) / 2, front - back];
  paintWheels(pen, [back + 0.36, back + 0.72, nose - 0.36, ...(length > 2.5 ? [front - 0.36] : [])]);
  fillPath(slab(pen, front, 0, 0.5, 0.34), PALETTE.ink);
  paintPanel(pen, nose - CAB, nose, WIDTH - 0.03, [0.07, 0.2, 0.2, 0.07], body);
  fillPath(slab(pen, nose - 0.33, 0, 0.3, 0.59, [0.03, 0.13, 0.13, 0.03]), GLASS);
  fillPath(slab(pen, nose - 0.52, 0, 0.33, 0.55, 0.06), css(shade(body, 0.14)));
  strokePath(line(pen, nose - 0.28, -0.17, nose - 0.26, -0.04), GLINT, 0.03);
  paintPanel(pen, back, front, WIDTH + 0.04, [0.06], body);
  fillPath(slab(pen, middle, 0, length - 0.16, WIDTH - 0.1, 0.03), css(shade(body, 0.2)));
  const ribs = Math.round(length / 0.2);
  for (let rib = 1; rib < ribs; rib++) {
    const x = back + 0.08 + ((length - 0.16) * rib) / ribs;
    if (Math.abs(x - middle) > 0.3) strokePath(line(pen, x, -0.25, x, 0.25), css(body), 0.035);
  }
  if (isTarget) paintStripes(pen, back, front, body);
  paintLamps(pen, nose, nose - 0.36, body);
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
