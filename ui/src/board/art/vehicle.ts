import type { CarLook } from "../../backend/generated";
import { spriteArt } from "./painter";
import type { Art } from "./pen";
import { stencil } from "./stencils";

/** Which of a moving car's lamps are on. */
export interface CarLamps {
  headlights: boolean;
  braking: boolean;
  /** -1 for left, 1 for right, else 0. */
  indicator: number;
}

/** With the beams of its headlights. */
const LIT_LENGTH = 1.64;

/** A car that faces east. */
export function carArt({ car }: CarLook): Art {
  return spriteArt(car);
}

export function movingCarArt(look: CarLook, { headlights, braking, indicator }: CarLamps): Art {
  const car = carArt(look);
  return {
    key: `${car.key} ${headlights} ${braking} ${indicator}`,
    width: headlights ? LIT_LENGTH : car.width,
    height: car.height,
    paint: (pen) => {
      if (headlights) stencil(pen, "headlight-beams");
      car.paint(pen);
      if (braking) stencil(pen, "brake-lights");
      if (indicator !== 0) stencil(pen, indicator < 0 ? "left-indicators" : "right-indicators");
    },
  };
}
