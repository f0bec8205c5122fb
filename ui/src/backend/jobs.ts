// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const jobs = {
  /** Ends the long work that the player is waiting for, whose command then rejects as cancelled. */
  cancel: (): Promise<void> => invoke("cancel_job"),
};
