// What stands on a lot, for showing beside the board.

import type { LotView, VehicleView } from "../../../backend/generated";
import { LOT_SAMPLES } from "../../../board/art/generated";
import { spriteArt } from "../../../board/art/painter";
import type { Art } from "../../../board/art/pen";
import { stencilArt } from "../../../board/art/stencils";

export const SAMPLE_VEHICLE = spriteArt(LOT_SAMPLES.vehicle);
export const SAMPLE_TARGET = spriteArt(LOT_SAMPLES.target);
export const SAMPLE_FLAG = spriteArt(LOT_SAMPLES.flag);
export const WALL = stencilArt(1, 1, "wall");

/** One of the lot's vehicles, facing east. */
export function portraitArt({ vehicles, picture }: LotView, vehicle: VehicleView): Art {
  const portrait = picture.portraits[vehicles.indexOf(vehicle)];
  if (!portrait) throw new Error(`The lot has no vehicle ${vehicle.name}.`);
  return spriteArt(portrait);
}
