// The commands of src-tauri/src/commands/{mod,files}.rs. They reject with a `Fault`.

import type { DesignView, FileReport, Opening } from "./generated";
import { invoke } from "./invoke";

export type Renderer = "canvas" | "webgl";

export const files = {
  renderer: (): Promise<Renderer> => invoke("renderer"),
  openWithDialog: (): Promise<Opening> => invoke("open_with_dialog"),
  importDesign: (): Promise<[DesignView, FileReport]> => invoke("import_design"),
  /** Like the exports of pictures, it resolves to the file's name. */
  exportDesign: (): Promise<string> => invoke("export_design"),
};

/** Ends the long work that is going on, whose command then rejects as cancelled. */
export const cancelJob = (): Promise<void> => invoke("cancel_job");
