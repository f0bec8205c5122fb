// The one way to call Rust. The generated client, which is a file for each group of commands, goes through it.

import { invoke as call } from "@tauri-apps/api/core";
import type { Fault } from "./generated";

export { Channel } from "@tauri-apps/api/core";

let lastLogged = "";

/** An error that comes with every frame is written once. */
export function logError(text: string): void {
  if (text === lastLogged) return;
  lastLogged = text;
  // A failure to log has nowhere left to go.
  call("log_error", { text }).catch(() => {});
}

/** Starts from the time, so that a page which is loaded again doesn't repeat the ids of the one before. */
let lastId = Date.now();
const unanswered = new Set<number>();

/**
 * Rejects with a `Fault`, which goes into the log unless it is part of ordinary play.
 *
 * The stamp tells Rust which answers the page had not had yet. If one of them is to a request that has replaced
 * the level or the draft, this request is about the old one, and Rust drops it as cancelled.
 */
export async function invoke<T>(command: string, args?: Record<string, unknown>): Promise<T> {
  const stamp = { id: ++lastId, unanswered: [...unanswered] };
  unanswered.add(stamp.id);
  try {
    return await call<T>(command, { ...args, stamp });
  } catch (reason) {
    // Tauri itself rejects with a string.
    const fault = (typeof reason === "string" ? { kind: "broken", message: reason } : reason) as Fault;
    if (fault.kind === "broken") logError(`${command} failed: ${fault.message}`);
    if (fault.kind === "file") logError(`${command} failed: ${JSON.stringify(fault.report)}`);
    throw fault;
  } finally {
    unanswered.delete(stamp.id);
  }
}
