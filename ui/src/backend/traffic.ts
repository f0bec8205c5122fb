// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { CarId, CarView, CellArea, Clip, DeadStretch, DesignView, Edit, PieceFacts, RunView, Signal, Sketch } from "./generated";
import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const traffic = {
  /** The table of everything that can be built. */
  pieces: (): Promise<Array<PieceFacts>> => invoke("pieces"),
  /** Prices an edit and checks it against the budget and the rules, without making it. */
  preview: (edit: Edit): Promise<Sketch> => invoke("preview_edit", { edit }),
  /** Makes all of the edits or none, as one step to undo. */
  apply: (edits: Array<Edit>): Promise<DesignView> => invoke("apply_edits", { edits }),
  /** Like `preview`, for `revise`. */
  previewRevision: (edit: Edit): Promise<Sketch> => invoke("preview_revision", { edit }),
  /** Makes an edit instead of the last one, as a further step to undo. */
  revise: (edit: Edit): Promise<DesignView> => invoke("revise_edit", { edit }),
  copyArea: (area: CellArea): Promise<Clip> => invoke("copy_area", { area }),
  /** The roads that the last edit has left over, if it has redrawn a route. */
  deadStretch: (): Promise<DeadStretch | null> => invoke("dead_stretch"),
  /** Saves the undo history, for which an edit doesn't wait. */
  keepUndo: (): Promise<void> => invoke("keep_undo"),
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
