// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { TitleScene } from "./generated";
import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const title = {
  /** The town on the title screen, with its run. */
  scene: (): Promise<TitleScene> => invoke("title_scene"),
  /** Frames of that run, as `traffic.stepRun` gives them. */
  step: (first: number, count: number): Promise<ArrayBuffer> => invoke("step_title", { first, count }),
};
