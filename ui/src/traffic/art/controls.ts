// Signs, lights and bridges.

import type { ControlView, Lamp, Sign } from "../../backend/generated";
import {
  type Art,
  type Brush,
  circle,
  fillPath,
  lettering,
  line,
  placed,
  polygon,
  slab,
  strokePath,
} from "../../board/art/pen";
import { angleOf, centre, isNear } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { paintArrowShapes } from "./arrows";
import { ROAD_WIDTH } from "./roads";

const SIGN_RED = "#dc2f2f";
const LAMP_COLORS: Record<Lamp, string> = { red: "#ff4b3e", amber: "#ffc12e", green: "#35e08a" };

export const SIGNS: Record<Sign, Art> = {
  stop: {
    key: "stop",
    width: 0.56,
    height: 0.56,
    paint: (pen) => {
      fillPath(circle(pen, 0.025, 0.03, 0.245), PALETTE.shadow);
      strokePath(polygon(pen, Array(8).fill(0.225), Math.PI / 8), PALETTE.white, 0.05);
      fillPath(pen, SIGN_RED);
      lettering(pen, "STOP", 0.135, PALETTE.white);
    },
  },
  yield: {
    key: "yield",
    width: 0.62,
    height: 0.62,
    paint: (pen) => {
      pen.translate(0, -0.05);
      strokePath(polygon(pen, [0.25, 0.25, 0.25], Math.PI / 2), PALETTE.white, 0.12);
      strokePath(pen, SIGN_RED, 0.07);
      fillPath(pen, SIGN_RED);
      fillPath(polygon(pen, [0.16, 0.16, 0.16], Math.PI / 2), PALETTE.white);
    },
  },
};

/** A signal head. The place of the lit lamp tells as much as its colour. With no lamp given, all three glow. */
export function lightArt(lit: Lamp | undefined): Art {
  return {
    key: `light ${lit}`,
    width: 0.4,
    height: 0.7,
    paint: (pen) => {
      fillPath(slab(pen, 0.03, 0.035, 0.26, 0.6, 0.1), PALETTE.shadow);
      strokePath(slab(pen, 0, 0, 0.23, 0.57, 0.09), PALETTE.white, 0.04);
      fillPath(pen, "#1c232d");
      Object.entries(LAMP_COLORS).forEach(([lamp, color], place) => {
        const radius = lamp === lit ? 0.088 : 0.066;
        fillPath(circle(pen, 0, 0.17 * (place - 1), radius), (lit ?? lamp) === lamp ? color : "#3d4654");
      });
    },
  };
}

export function controlArt(sign: Sign | null, lamp: Lamp | undefined): Art {
  return sign ? SIGNS[sign] : lightArt(lamp);
}

/** The stop line of a road that runs east, in its light's colour. */
export function stopLightArt(lamp: Lamp): Art {
  return {
    key: `line ${lamp}`,
    width: 0.12,
    height: ROAD_WIDTH,
    paint: (pen) => fillPath(slab(pen, 0, 0, 0.11, ROAD_WIDTH, 0.02), LAMP_COLORS[lamp]),
  };
}

/** A bar where cars halt, and a row of teeth where they yield. */
export function paintStopLines({ pen, visible }: Brush, controls: ControlView[]): void {
  for (const { cell, sign, facing } of controls.filter(({ cell }) => isNear(visible, centre(cell)))) {
    placed(pen, centre(cell), angleOf(facing), () => {
      if (sign !== "yield") return fillPath(slab(pen, 0.45, 0, 0.08, ROAD_WIDTH), PALETTE.white);
      for (const y of [-0.27, -0.09, 0.09, 0.27]) {
        fillPath(line(pen, 0.52, y - 0.075, 0.52, y + 0.075, 0.38, y), PALETTE.white);
      }
    });
  }
}

/** The upper deck, which runs from west to east. */
export const BRIDGE: Art = {
  key: "bridge",
  width: 1.3,
  height: 1.2,
  paint: (pen) => {
    fillPath(slab(pen, 0, 0.06, 0.86, 1.04, 0.05), "rgba(20, 26, 40, 0.35)");
    const ramp = pen.createLinearGradient(-0.6, 0, 0.6, 0);
    for (const at of [0, 1]) ramp.addColorStop(at, PALETTE.road);
    for (const at of [0.25, 0.75]) ramp.addColorStop(at, PALETTE.deck);
    pen.fillStyle = ramp;
    slab(pen, 0, 0, 1.2, ROAD_WIDTH).fill();
    for (const side of [-1, 1]) {
      line(pen, -0.58, 0.47 * side, -0.46, 0.39 * side, 0.46, 0.39 * side, 0.58, 0.47 * side);
      strokePath(pen, PALETTE.ink, 0.11);
      strokePath(pen, PALETTE.white, 0.07);
    }
    for (const x of [-0.3, 0, 0.3]) fillPath(slab(pen, x, 0, 0.16, 0.04), PALETTE.white);
  },
};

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
