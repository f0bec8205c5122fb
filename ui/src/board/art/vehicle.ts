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

/** A long vehicle moves in two halves, which share its lamps out. */
export function movingCarArt(
  look: CarLook,
  { headlights, braking, indicator }: CarLamps,
  isBack: boolean,
): Art {
  const car = spriteArt(look.halves?.[isBack ? 1 : 0] ?? look.car);
  const [hasBeams, hasBrakeLights] = [headlights && !isBack, braking && isBack === (look.halves !== null)];
  return {
    key: `${car.key} ${hasBeams} ${hasBrakeLights} ${indicator}`,
    width: hasBeams ? LIT_LENGTH : car.width,
    height: car.height,
    paint: (pen) => {
      if (hasBeams) stencil(pen, "headlight-beams");
      car.paint(pen);
      if (hasBrakeLights) stencil(pen, "brake-lights");
      if (indicator !== 0) stencil(pen, indicator < 0 ? "left-indicators" : "right-indicators");
    },
  };
}
