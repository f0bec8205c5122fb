// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { Demonstration, DesignView, Guidance, Hint, WrittenHint } from "./generated";
import { Channel, invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const help = {
  guidance: (): Promise<Guidance | null> => invoke("guidance"),
  /** Counted from 0. There is none past the last. */
  writtenHint: (number: number): Promise<WrittenHint | null> => invoke("written_hint", { number }),
  /** `progress` hears how much of the search is done, from 0 to 1. */
  findHint: (progress: (message: number) => void): Promise<Hint> => invoke("find_hint", { progress: new Channel(progress) }),
  findSolution: (progress: (message: number) => void): Promise<Demonstration> => invoke("find_solution", { progress: new Channel(progress) }),
  adoptSolution: (): Promise<DesignView> => invoke("adopt_solution"),
};
