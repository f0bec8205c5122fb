// The Select tool's buttons: those over the board, and those that follow the selection.

import { boxOf } from "../../board/area";
import { clamp } from "../../board/geometry";
import { button } from "../../kit/controls";
import { h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { onKeys } from "../../kit/shortcuts";
import { follow } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import type { AreaBoard } from "./board";
import { copied } from "./clipboard";
import type { SelectionInput } from "./input";
import type { Selection } from "./selection";

/** In CSS pixels, between the buttons and the selection or the edge of the board. */
const GAP = 8;

function turningButtons(selection: Selection): HTMLElement[] {
  return (["turn", "mirror", "flip"] as const).map((kind) =>
    button({ ...labelled(`area-${kind}`), icon: kind, look: "quiet", keys: KEYS[kind] }, () =>
      selection.move({ kind }),
    ),
  );
}

function cancelButton(selection: Selection, id: "area-let-go" | "area-put-away"): HTMLElement {
  return button({ ...labelled(id), icon: "close", look: "quiet", keys: KEYS.cancel }, () =>
    selection.cancel(),
  );
}

/** Hides buttons without losing the keyboard's focus. */
function setShown({ frame }: AreaBoard, element: HTMLElement, isShown: boolean): void {
  if (!isShown && element.matches(":focus-within")) frame.board.focus();
  element.hidden = !isShown;
}

/** A copy in hand follows the pointer, so its buttons are here too. */
export function selectOptions(board: AreaBoard, selection: Selection): HTMLElement[] {
  const selectAll = (): void => {
    board.choose();
    selection.select(board.bounds());
  };
  const all = button(
    { ...labelled("area-all"), icon: "select", look: "chip", keys: KEYS.selectAll },
    selectAll,
  );
  // The key works with any tool, though the button is hidden then.
  onKeys(KEYS.selectAll, selectAll, board.closed);
  const paste = button({ ...labelled("area-paste"), icon: "paste", look: "chip" }, () =>
    selection.takeCopy(),
  );
  const usual = h("div", { class: "options" }, all, paste);
  const inHand = h(
    "div",
    { class: "options in-hand" },
    h("span", {}, say("area-in-hand")),
    ...turningButtons(selection),
    cancelButton(selection, "area-put-away"),
  );
  follow(() => {
    paste.disabled = !copied.value || !board.canPaste(copied.value);
    setShown(board, usual, board.isChosen() && !selection.isInHand.value);
    setShown(board, inHand, selection.isInHand.value);
  }, board.closed);
  return [usual, inHand];
}

export function selectionButtons(
  board: AreaBoard,
  selection: Selection,
  input: SelectionInput,
  extras: HTMLButtonElement[],
): HTMLElement {
  const { frame, scene, closed } = board;
  const copy = button({ ...labelled("area-copy"), icon: "copy", look: "quiet", keys: KEYS.copy }, () =>
    selection.copy(),
  );
  const cut = button({ ...labelled("area-cut"), icon: "cut", look: "quiet", keys: KEYS.cut }, () =>
    selection.copy(true),
  );
  const erase = button({ ...labelled("area-erase"), icon: "trash", look: "quiet", keys: KEYS.erase }, () =>
    selection.erase(),
  );
  const buttons = [
    ...turningButtons(selection),
    copy,
    cut,
    erase,
    ...extras,
    cancelButton(selection, "area-let-go"),
  ];
  const element = h("div", { class: "options selection" }, ...buttons);

  /** Under the selection, or as near to that as the board allows. The price and any refusal are above it. */
  const place = (): void => {
    const shown = selection.shown.value;
    setShown(board, element, shown !== undefined && !selection.isInHand.value);
    element.classList.toggle("dragging", input.isDragging.value);
    if (!shown) return;
    for (const each of [copy, cut, erase, ...extras]) each.disabled = shown.isRefused;
    const { left, right, bottom } = boxOf(shown.area);
    const { x, y } = scene.view.toScreen({ x: (left + right) / 2, y: bottom });
    const [width, height] = [element.offsetWidth, element.offsetHeight];
    const across = clamp(x - width / 2, GAP, scene.view.width - width - GAP);
    element.style.translate = `${across}px ${clamp(y + GAP, GAP, scene.view.height - height - GAP)}px`;
    selection.placeTag();
  };
  follow(place, closed);
  const views = new MutationObserver(place);
  views.observe(frame.board, { attributeFilter: ["data-scale"] });
  onClose(closed, () => views.disconnect());
  return element;
}
