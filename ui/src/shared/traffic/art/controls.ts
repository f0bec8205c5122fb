// Signs, lights and bridges.

import type { Cell, ControlView, Lamp, Lane, Piece, Sign } from "../../../backend/generated";
import { type Art, type Brush, fillPath, placed, slab } from "../../../board/art/pen";
import { stencil, stencilArt } from "../../../board/art/stencils";
import { angleOf, type Box, centre, isNear } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import { paintArrowShapes } from "./arrows";
import { ROAD_WIDTH } from "./roads";

export const SIGNS: Record<Sign, Art> = {
  stop: stencilArt(0.56, 0.56, "stop-sign"),
  yield: stencilArt(0.62, 0.62, "yield-sign"),
};

/** The upper deck, which runs from west to east. */
export const BRIDGE = stencilArt(1.3, 1.2, "bridge");

export function paintBridges({ pen, visible }: Brush, lanes: Lane[]): void {
  for (const { cell } of lanes.filter(({ bridge, cell }) => bridge && isNear(visible, centre(cell))))
    placed(pen, centre(cell), 0, () => BRIDGE.paint(pen));
}

/** The part of a bridge that hides the cars beneath it. */
export function deckBox({ row, column }: Cell): Box {
  return { left: column - 0.5, top: row - 0.445, right: column + 0.5, bottom: row + 0.445 };
}

/** A signal head. With no lamp given, all three glow. */
export function lightArt(lit: Lamp | undefined): Art {
  return stencilArt(0.4, 0.76, "light", `light-${lit ?? "idle"}`);
}

export function controlArt(sign: Piece | null, lamp: Lamp | undefined): Art {
  return sign ? SIGNS[sign as Sign] : lightArt(lamp);
}

/** The stop line of a road that runs east, as its light shows it. */
export function stopLightArt(lamp: Lamp): Art {
  return stencilArt(0.12, ROAD_WIDTH, `line-${lamp}`);
}

/** A bar where cars halt, and a row of teeth where they yield. */
export function paintStopLines({ pen, visible }: Brush, controls: ControlView[]): void {
  for (const { cell, sign, facing } of controls.filter(({ cell }) => isNear(visible, centre(cell)))) {
    placed(pen, centre(cell), angleOf(facing), () =>
      stencil(pen, sign === "yield" ? "yield-line" : "stop-line"),
    );
  }
}

function roadTile(key: string, arrows: Parameters<typeof paintArrowShapes>[1]): Art {
  return {
    key,
    width: 0.9,
    height: 0.9,
    paint: (pen) => {
      fillPath(slab(pen, 0, 0, 0.88, 0.88, 0.2), PALETTE.road);
      paintArrowShapes(pen, arrows, PALETTE.white);
      if (arrows.length > 0) return;
      for (const y of [-0.26, 0, 0.26]) fillPath(slab(pen, 0, y, 0.06, 0.16), PALETTE.white);
    },
  };
}

/** For the toolbar. */
export const ROAD_TILE = roadTile("road", []);
export const ARROW_TILE = roadTile("arrow", [
  [{ x: -0.06, y: 0 }, "up", "up"],
  [{ x: -0.06, y: 0.05 }, "up", "right"],
]);
