import type { LotStanding, LotView } from "../../backend/generated";
import { Mirror } from "../../backend/mirror";
import { parking } from "../../backend/parking";
import { offsetOf, withinReach } from "../../shared/parking/geometry";

/** The lot as Rust last reported it. */
export class LotStore extends Mirror<LotStanding> {
  get standing(): LotStanding {
    return this.view;
  }

  get lot(): LotView {
    return this.view.lot;
  }

  /**
   * Slides a vehicle as near as it can get to the offset that `aim` makes of its present one. That is worked
   * out when its turn comes, so a quick player never acts on an old position. Resolves to whether it moved.
   */
  async slide(index: number, aim: (offset: number) => number): Promise<boolean> {
    let by = 0;
    await this.change(async () => {
      const vehicle = this.lot.vehicles[index];
      if (vehicle) by = withinReach(vehicle, aim(offsetOf(vehicle))) - offsetOf(vehicle);
      return by === 0 ? this.standing : parking.slide({ vehicle: index, by });
    });
    return by !== 0;
  }
}
