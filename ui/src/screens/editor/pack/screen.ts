// The pack editor: the levels in their order, and beside them the pack's own words and its check.

import { packs } from "../../../backend/packs";
import { button } from "../../../kit/controls";
import { fill, h } from "../../../kit/dom";
import { type Field, textArea, textField } from "../../../kit/field";
import { moveFocusByArrows } from "../../../kit/focus";
import { historyButtons } from "../../../kit/history";
import { KEYS } from "../../../kit/keymap";
import { onClose } from "../../../kit/lifetime";
import { follow } from "../../../kit/state";
import { type Label, labelled, say } from "../../../kit/words";
import { setTopic } from "../../../shared/help-topic";
import { sendPendingWork } from "../../../shared/saves/closing";
import type { Screen } from "../../../shared/screen";
import { copyCode } from "../../../shared/sharing/codes";
import { type FileActions, fileButtons } from "../file-buttons";
import { askForLevels } from "./adding";
import { checkPanel } from "./check";
import { levelList } from "./list";
import type { PackStore } from "./store";

export interface PackActions extends FileActions {
  /** Without an index, a new level. */
  editLevel(index: number | null): Promise<void>;
}

export function showPack(screen: Screen, store: PackStore, actions: PackActions): void {
  const { frame, closed } = screen;
  const text = <Shown>(
    make: (label: Label, commit: (text: string) => void) => Field<string, Shown>,
    kind: "name" | "author" | "brief",
  ): Shown => {
    const field = make(labelled(`pack-${kind}`), (text) => store.edit({ kind, text }));
    follow(() => field.show(store.view[kind]), closed);
    return field.element;
  };
  const whenReady = (element: HTMLButtonElement): HTMLElement => {
    follow(() => {
      element.disabled = store.view.lack !== null;
    }, closed);
    return element;
  };
  const copy = button({ ...labelled("pack-copy"), icon: "copy" }, () =>
    copyCode(sendPendingWork().then(packs.draftCode)),
  );
  const play = button(
    { ...labelled("pack-play"), icon: "play", look: "primary", keys: KEYS.play },
    async () => {
      await sendPendingWork();
      screen.open(await packs.play());
    },
  );
  play.classList.add("main-action");

  const empty = h(
    "div",
    { class: "pack-empty" },
    h("h2", {}, say("pack-empty-title")),
    h("p", {}, say("pack-empty-advice")),
  );
  follow(() => {
    empty.hidden = store.view.levels.length > 0;
  }, closed);
  const page = h("div", { class: "pack-page" }, levelList(store, actions.editLevel, closed), empty);
  moveFocusByArrows(page);

  setTopic("editor");
  fill(frame.title, text(textField, "name"));
  fill(frame.status, ...fileButtons(store, actions, closed));
  fill(frame.overlay, page);
  fill(
    frame.side,
    checkPanel(store, closed),
    h("label", { class: "pack-text" }, say("pack-author"), text(textField, "author")),
    h("label", { class: "pack-text" }, say("pack-brief"), text(textArea, "brief")),
  );
  fill(
    frame.bar,
    button({ ...labelled("pack-new-level"), icon: "plus" }, () => actions.editLevel(null)),
    button({ ...labelled("pack-add"), icon: "import" }, () => askForLevels(store)),
    h("hr"),
    ...historyButtons(store, { commands: packs, reach: (view) => view, look: "quiet" }, closed),
    h("hr"),
    whenReady(copy),
    whenReady(play),
  );
  document.body.classList.add("editing");
  frame.board.inert = true;
  onClose(closed, () => {
    document.body.classList.remove("editing");
    frame.board.inert = false;
  });
}
