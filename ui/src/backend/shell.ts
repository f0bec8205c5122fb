// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { LanguageOffer, Renderer } from "./generated";
import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const shell = {
  renderer: (): Promise<Renderer> => invoke("renderer"),
  /** The locale in which Rust words its answers. */
  language: (): Promise<string> => invoke("language"),
  languages: (): Promise<Array<LanguageOffer>> => invoke("languages"),
  /** Does what the window's own close button does. */
  closeWindow: (): Promise<void> => invoke("close_window"),
  logError: (text: string): Promise<void> => invoke("log_error", { text }),
  /** Paragraphs that say whether the work is saved, and where the log is. */
  aftermath: (): Promise<Array<string>> => invoke("aftermath"),
  /** Why the game has loaded the page again, if it has. */
  restartCause: (): Promise<string | null> => invoke("restart_cause"),
};
