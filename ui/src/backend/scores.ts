// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { Chart, DesignKey, RushHourView, SlotCard, Thumbnail } from "./generated";
import { Channel, invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const scores = {
  /** Finds the design's capacity, and puts the run in which it jams up for watching. */
  rushHour: (): Promise<RushHourView> => invoke("rush_hour"),
  chart: (): Promise<Chart> => invoke("score_chart"),
  /** Has the designer search for the chart's front. `progress` hears how much is done, from 0 to 1. */
  findFront: (progress: (message: number) => void): Promise<void> => invoke("find_front", { progress: new Channel(progress) }),
  /** Ends the work of the two commands above, which then reject as cancelled. */
  stopCharting: (): Promise<void> => invoke("stop_charting"),
  thumbnail: (key: DesignKey): Promise<Thumbnail> => invoke("design_thumbnail", { key }),
  slotCards: (): Promise<Array<SlotCard>> => invoke("slot_cards"),
};
