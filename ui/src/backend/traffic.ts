// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { CarId, CarView, DesignView, Edit, PieceFacts, Preview, RunView, Signal } from "./generated";
import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const traffic = {
  /** The table of everything that can be built. */
  pieces: (): Promise<Array<PieceFacts>> => invoke("pieces"),
  /** Prices an edit and checks it against the budget and the rules, without making it. */
  preview: (edit: Edit): Promise<Preview> => invoke("preview_edit", { edit }),
  /** Makes all of the edits or none, as one step to undo. */
  apply: (edits: Array<Edit>): Promise<DesignView> => invoke("apply_edits", { edits }),
  undo: (): Promise<DesignView> => invoke("undo_edit"),
  redo: (): Promise<DesignView> => invoke("redo_edit"),
  startOver: (): Promise<DesignView> => invoke("start_over"),
  /** Gives the signal of this index the timing of `model`. */
  copyTiming: (model: Signal, index: number): Promise<DesignView> => invoke("copy_timing", { model, index }),
  startRun: (): Promise<RunView> => invoke("start_run"),
  /** The frames of `count` ticks from `first`, for `readFrames`. */
  stepRun: (first: number, count: number): Promise<ArrayBuffer> => invoke("step_run", { first, count }),
  inspectCar: (time: number, car: CarId): Promise<CarView | null> => invoke("inspect_car", { time, car }),
};
