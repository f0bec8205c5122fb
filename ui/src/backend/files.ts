// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { DesignView, FileReport, Opening } from "./generated";
import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const files = {
  openWithDialog: (): Promise<Opening> => invoke("open_with_dialog"),
  importDesign: (): Promise<[DesignView, FileReport]> => invoke("import_design"),
  /** Like the exports of pictures, it answers with the file's name. */
  exportDesign: (): Promise<string> => invoke("export_design"),
};
