import { editor } from "../../backend/editor";
import { h } from "../../kit/dom";
import { follow } from "../../kit/state";
import { say } from "../../kit/words";
import { sendPendingWork } from "../../shared/saves/closing";
import { copyCode } from "../../shared/sharing/codes";
import { entry, listButton } from "../../shared/sharing/menu";
import { saveGif, savePng } from "../../shared/sharing/pictures";
import type { DraftStore } from "./store";

/** The Share button for a draft. What a player would share of their own work is here the win that was found. */
export function shareDraft(store: DraftStore, closed: AbortSignal): HTMLElement {
  const element = listButton(async () => {
    await sendPendingWork();
    const { level, withWork } = await editor.codes();
    const isTraffic = store.view.draft.kind === "traffic";
    const copyWin = withWork === null ? undefined : (): Promise<void> => copyCode(withWork);
    const run = (): Promise<void> => saveGif(editor.exportGif);
    const waiting = copyWin ? undefined : say("share-once-found");
    return [
      entry("share-level", "copy", () => copyCode(level)),
      isTraffic && entry("share-with-win", "copy", copyWin, waiting),
      h("hr"),
      entry("share-picture", "picture", () => savePng(editor.exportPng), "PNG"),
      isTraffic
        ? entry("share-win", "play", copyWin && run, waiting ?? "GIF")
        : entry("share-any-solution", "play", run, "GIF"),
    ];
  });
  follow(() => {
    element.disabled = store.view.lacks.length > 0;
  }, closed);
  return element;
}
