// The one way to call Rust, and the commands of src-tauri/src/commands/trouble.rs.

import { invoke as call, type InvokeArgs } from "@tauri-apps/api/core";
import type { Fault } from "./generated";

export { Channel } from "@tauri-apps/api/core";

let lastLogged = "";

export const trouble = {
  /** An error that comes with every frame is written once. */
  log(text: string): void {
    if (text === lastLogged) return;
    lastLogged = text;
    // A failure to log has nowhere left to go.
    call("log_error", { text }).catch(() => {});
  },
  /** Paragraphs that say whether the work is saved, and where the log is. */
  aftermath: (): Promise<string[]> => call("aftermath"),
  /** Why the game has loaded the page again, if it has. */
  restartCause: (): Promise<string | null> => call("restart_cause"),
};

/** Rejects with a `Fault`, which goes into the log unless it is part of ordinary play. */
export function invoke<T>(command: string, args?: InvokeArgs): Promise<T> {
  return call<T>(command, args).catch((reason: Fault | string) => {
    // Tauri itself rejects with a string.
    const fault: Fault = typeof reason === "string" ? { kind: "broken", message: reason } : reason;
    if (fault.kind === "broken") trouble.log(`${command} failed: ${fault.message}`);
    if (fault.kind === "file") trouble.log(`${command} failed: ${JSON.stringify(fault.report)}`);
    throw fault;
  });
}
