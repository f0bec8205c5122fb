// What the header has while a draft of any kind is on the screen.

import type { Mirror } from "../../backend/mirror";
import { button } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { follow } from "../../kit/state";
import { labelled, say } from "../../kit/words";

export interface FileActions {
  startAnew(): Promise<void>;
  save(ask: boolean): Promise<void>;
  close(): Promise<void>;
}

/** `more.afterName` stands beside the file's name, and `more.afterSaving` beside Save as. */
export function fileButtons<View extends { file: string | null; isUnsaved: boolean }>(
  store: Mirror<View>,
  actions: FileActions,
  closed: AbortSignal,
  more: { afterName?: Child; afterSaving?: Child } = {},
): Child[] {
  const state = h("small", { class: "editor-file", "data-tip": say("editor-draft.tip") });
  follow(() => {
    const { file, isUnsaved } = store.view;
    fill(
      state,
      file && isUnsaved && h("b", {}, say("editor-changed")),
      h("span", {}, file ?? say("editor-draft")),
    );
  }, closed);
  return [
    state,
    more.afterName,
    button({ ...labelled("editor-drafts"), icon: "layers", keys: KEYS.newDraft }, actions.startAnew),
    button({ ...labelled("editor-save"), icon: "save", keys: KEYS.save }, () => actions.save(false)),
    button({ ...labelled("editor-save-as"), keys: KEYS.saveAs }, () => actions.save(true)),
    more.afterSaving,
    button({ ...labelled("editor-close"), icon: "close", look: "quiet" }, actions.close),
  ];
}
