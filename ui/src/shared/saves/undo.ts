import { traffic } from "../../backend/traffic";
import { onClose } from "../../kit/lifetime";
import { onChange } from "../../kit/state";
import type { DesignStore } from "../traffic/store";

const PAUSE_MS = 1500;

/** Has the undo history saved whenever the player pauses. Rust sees to it when the level is left or the game closes. */
export function keepUndoInPauses(store: DesignStore, closed: AbortSignal): void {
  let timer = 0;
  const wait = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(traffic.keepUndo, PAUSE_MS);
  };
  onChange(() => store.design, wait, closed);
  onClose(closed, () => clearTimeout(timer));
}
