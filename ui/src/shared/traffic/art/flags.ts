import { type Art, line, placed, strokePath } from "../../../board/art/pen";
import { stencil } from "../../../board/art/stencils";
import { paintSymbol } from "../../../board/art/symbols";
import type { CarLook } from "../../../board/art/vehicle";
import { contrasting, css, PALETTE, paintwork } from "../../../board/palette";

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
      stencil(pen, "flag-foot");
      looks.forEach(({ rgb, symbol }, place) => {
        placed(pen, { x: -0.2, y: top + place * spacing }, 0, () => {
          stencil(pen, "flag", css(paintwork(rgb)));
          pen.translate(0.3, 0.21);
          paintSymbol(pen, symbol, 0.2, contrasting(paintwork(rgb)));
        });
      });
      strokePath(line(pen, -0.2, 0.2, -0.2, top), PALETTE.white, 0.09);
      strokePath(pen, PALETTE.ink, 0.045);
    },
  };
}
