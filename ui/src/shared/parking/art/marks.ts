// What is drawn on a lot besides its vehicles. Long marks lie east to west and are turned into place.

import { type Art, circle, fillPath, line, slab, strokePath } from "../../../board/art/pen";
import { stencilArt } from "../../../board/art/stencils";
import { PALETTE } from "../../../board/palette";

export const HINT_COLOR = "#ffd43b";

/** Lights up the cells under a vehicle. */
export function haloArt(length: number, color: string): Art {
  return {
    key: `halo ${length} ${color}`,
    width: length + 0.2,
    height: 1.2,
    paint: (pen) => {
      slab(pen, 0, 0, length - 0.02, 0.98, 0.2);
      pen.globalAlpha = 0.5;
      fillPath(pen, color);
      pen.globalAlpha = 1;
      strokePath(pen, color, 0.06);
    },
  };
}

/** The outline of where a vehicle is to stop. */
export function bayArt(length: number, color: string): Art {
  return {
    key: `bay ${length} ${color}`,
    width: length,
    height: 1,
    paint: (pen) => {
      slab(pen, 0, 0, length - 0.1, 0.9, 0.18);
      pen.globalAlpha = 0.25;
      fillPath(pen, color);
      pen.globalAlpha = 1;
      pen.setLineDash([0.14, 0.13]);
      strokePath(pen, color, 0.055);
    },
  };
}

/** Marks a cell that the selected vehicle can slide into. */
export const REACH: Art = {
  key: "reach",
  width: 0.3,
  height: 0.3,
  paint: (pen) => fillPath(circle(pen, 0, 0, 0.09), PALETTE.white),
};

export const HINT_ARROW: Art = {
  key: "hint arrow",
  width: 0.7,
  height: 0.7,
  paint: (pen) => {
    line(pen, -0.22, 0, 0.2, 0, 0.02, -0.19, 0.21, 0, 0.02, 0.19);
    strokePath(pen, PALETTE.ink, 0.19);
    strokePath(pen, HINT_COLOR, 0.11);
  },
};

/** The boom across the exit, which turns on (0, 0). */
export const BARRIER = stencilArt(2.4, 0.4, "barrier");
