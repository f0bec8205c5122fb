import type { LotStanding, LotView } from "../backend/generated";
import { parking } from "../backend/parking";
import { offsetOf, withinReach } from "./geometry";

/** The lot as Rust last reported it. Changes go to Rust one after another, in the order they were made. */
export class Attendant {
  private readonly changes = new EventTarget();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    public standing: LotStanding,
    private readonly closed: AbortSignal,
  ) {}

  get lot(): LotView {
    return this.standing.lot;
  }

  /** Whether {@link lot} may be out of date. */
  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** Calls `listener` now and after every change. */
  watch(listener: (standing: LotStanding) => void, signal: AbortSignal): void {
    this.changes.addEventListener("change", () => listener(this.standing), { signal });
    listener(this.standing);
  }

  /**
   * Slides a vehicle as near as it can get to the offset that `aim` makes of its present one. That is worked
   * out when its turn comes, so quick hands never act on an old position. Resolves to whether it moved.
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

  /** Runs a command that returns the standing. Rejects if it was refused. */
  change(command: () => Promise<LotStanding>): Promise<void> {
    this.waiting++;
    const done = this.queue.then(async () => {
      try {
        if (!this.closed.aborted) this.standing = await command();
      } finally {
        this.waiting--;
        this.changes.dispatchEvent(new Event("change"));
      }
    });
    this.queue = done.catch(() => {});
    return done;
  }

  /** Resolves once every change so far has been answered. */
  async settled(): Promise<void> {
    await this.queue;
  }
}
