// The list of drafts, in the editor's dialog and in the level menu.

import { editor } from "../../backend/editor";
import type { DraftCard, DraftState } from "../../backend/generated";
import { button, setPressed } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { refill } from "../../kit/focus";
import { icon } from "../../kit/icons";
import { labelled, say } from "../../kit/words";
import { askToDelete } from "../saves/deleting";
import { thumbnail } from "../thumbnail";

export interface DraftActions {
  open(draft: DraftCard): unknown;
  remove(draft: DraftCard): Promise<void>;
}

function stateWords(state: DraftState): string {
  switch (state.kind) {
    case "unfinished":
      return say("draft-unfinished");
    case "playable":
      return say("draft-playable");
    case "saved":
      return say("draft-saved", { file: state.file });
    case "changed":
      return say("draft-changed", { file: state.file });
    case "unreadable":
      return say("draft-unreadable", { reason: state.reason });
  }
}

function opener(draft: DraftCard, open: () => unknown): HTMLElement {
  const { title, picture, state, holds, edited, isOpen } = draft;
  const about = [holds.kind === "pack" && say("draft-pack", { count: holds.levels }), stateWords(state)];
  const date = new Date(edited);
  const when = isOpen
    ? say("draft-is-open")
    : date.getTime() > 0 &&
      date.toLocaleString(say("draft-date-locale"), { dateStyle: "medium", timeStyle: "short" });
  const content = [
    h(
      "span",
      { class: "picture" },
      picture ? thumbnail(picture) : icon(holds.kind === "pack" ? "layers" : "warning"),
    ),
    h("span", { class: "words" }, h("span", {}, title), h("small", {}, about.filter(Boolean).join(" · "))),
    h("small", {}, when),
  ];
  const element = button({ id: `open ${draft.id}`, label: say("draft-open", { title }), content }, open);
  element.disabled = state.kind === "unreadable";
  setPressed(element, isOpen);
  return element;
}

/** For a list in a dialog, which has to make way for the draft that is opened. */
export function closingFirst(actions: DraftActions, close: () => void): DraftActions {
  return {
    open: (draft) => {
      close();
      return actions.open(draft);
    },
    remove: (draft) => actions.remove(draft),
  };
}

/** Fills `list` with the drafts, the latest first. `around` it is hidden while there are none. */
export async function listDrafts(
  list: HTMLElement,
  around: HTMLElement,
  actions: DraftActions,
): Promise<void> {
  const refresh = (): Promise<void> => listDrafts(list, around, actions);
  const rows = (await editor.drafts()).map((draft) => {
    const row = h("li");
    const remove = button(
      {
        ...labelled("delete-named", { name: draft.title }),
        id: `delete ${draft.id}`,
        icon: "trash",
        look: "quiet",
      },
      () => askToDelete(row, draft.title, () => actions.remove(draft).then(refresh), refresh),
    );
    fill(
      row,
      opener(draft, () => actions.open(draft)),
      remove,
    );
    return row;
  });
  list.classList.add("drafts");
  refill(list, ...rows);
  around.hidden = rows.length === 0;
}
