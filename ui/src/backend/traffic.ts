// The commands of src-tauri/src/commands/traffic.rs. They reject with a `Fault`.

import { type Frame, readFrames } from "./frames";
import type { CarId, CarView, DesignView, Edit, Preview, RunView } from "./generated";
import { invoke } from "./invoke";

export const traffic = {
  preview: (edit: Edit): Promise<Preview> => invoke("preview_edit", { edit }),
  apply: (...edits: Edit[]): Promise<DesignView> => invoke("apply_edits", { edits }),
  undo: (): Promise<DesignView> => invoke("undo_edit"),
  redo: (): Promise<DesignView> => invoke("redo_edit"),
  startOver: (): Promise<DesignView> => invoke("start_over"),
  startRun: (): Promise<RunView> => invoke("start_run"),
  stepRun: (first: number, count: number): Promise<Frame[]> =>
    invoke<ArrayBuffer>("step_run", { first, count }).then(readFrames),
  inspectCar: (time: number, car: CarId): Promise<CarView | null> => invoke("inspect_car", { time, car }),
};
