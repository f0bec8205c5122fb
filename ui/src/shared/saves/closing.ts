import { Mirror } from "../../backend/mirror";
import { saves } from "../../backend/saves";
import { commitTyping } from "../../kit/field";

/** Resolves once Rust has all that the player has done, even a value that is still being typed. */
export function sendPendingWork(): Promise<void> {
  commitTyping();
  return Mirror.allSettled();
}

export function watchClosing(): Promise<void> {
  return saves.watchClosing(() => void sendPendingWork().then(saves.readyToClose));
}
