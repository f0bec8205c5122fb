import { type Art, circle, fillPath, line, placed, strokePath } from "../../board/art/pen";
import { paintSymbol } from "../../board/art/symbols";
import type { CarLook } from "../../board/art/vehicle";
import { contrasting, css, PALETTE, paintwork } from "../../board/palette";

const FLAG_HEIGHT = 0.38;
/** However many flags share a pole, they reach no higher than this above the first. */
const TALLEST = 0.8;

/** A pole with a flag for each colour that leaves here. */
export function flagsArt(looks: CarLook[]): Art {
  const spacing = Math.min(FLAG_HEIGHT, TALLEST / Math.max(1, looks.length - 1));
  const top = -0.46 - spacing * (looks.length - 1);
  return {
    key: `flags ${looks.map(({ rgb, symbol }) => `${rgb} ${symbol}`)}`,
    width: 1,
    height: 0.2 - 2 * top,
    paint: (pen) => {
      fillPath(circle(pen, -0.17, 0.24, 0.11), PALETTE.shadow);
      fillPath(circle(pen, -0.2, 0.21, 0.085), PALETTE.white);
      looks.forEach(({ rgb, symbol }, place) => {
        placed(pen, { x: -0.2, y: top + place * spacing }, 0, () => {
          line(pen, 0, 0.02).bezierCurveTo(0.2, -0.08, 0.35, 0.12, 0.58, 0.02);
          pen.lineTo(0.58, FLAG_HEIGHT);
          pen.bezierCurveTo(0.35, FLAG_HEIGHT + 0.1, 0.2, FLAG_HEIGHT - 0.1, 0, FLAG_HEIGHT);
          strokePath(pen, PALETTE.white, 0.06);
          fillPath(pen, css(paintwork(rgb)));
          pen.translate(0.3, 0.21);
          paintSymbol(pen, symbol, 0.2, contrasting(paintwork(rgb)));
        });
      });
      strokePath(line(pen, -0.2, 0.2, -0.2, top), PALETTE.white, 0.09);
      strokePath(pen, PALETTE.ink, 0.045);
    },
  };
}
