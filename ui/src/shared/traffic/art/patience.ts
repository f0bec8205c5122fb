import { type Art, circle, fillPath, line, strokePath } from "../../../board/art/pen";
import { clamp } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";

const DIAL_STEPS = 20;

/** A dial that empties as a driver's patience runs out. */
export function patienceArt(impatience: number): Art {
  const left = Math.ceil(clamp(1 - impatience, 0, 1) * DIAL_STEPS) / DIAL_STEPS;
  return {
    key: `patience ${left}`,
    width: 0.5,
    height: 0.5,
    paint: (pen) => {
      const color = left > 0.6 ? PALETTE.good : left > 0.3 ? PALETTE.caution : PALETTE.bad;
      strokePath(circle(pen, 0, 0, 0.2), color, 0.07);
      fillPath(pen, PALETTE.white);
      line(pen, 0, 0).arc(0, 0, 0.16, -Math.PI / 2, 2 * Math.PI * (left - 0.25));
      fillPath(pen, color);
    },
  };
}
