// The Select tool's buttons: those over the board, and those that follow the selection.

import { areaBetween, boxOf } from "../../../board/area";
import { clamp } from "../../../board/geometry";
import { button } from "../../../kit/controls";
import { h } from "../../../kit/dom";
import { KEYS } from "../../../kit/keymap";
import { onClose } from "../../../kit/lifetime";
import { onKeys } from "../../../kit/shortcuts";
import { follow } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import type { Mode } from "../../../shared/traffic/mode";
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
function setShown({ frame }: Mode, element: HTMLElement, isShown: boolean): void {
  if (!isShown && element.matches(":focus-within")) frame.board.focus();
  element.hidden = !isShown;
}

/** A copy in hand follows the pointer, so its buttons are here too. */
export function selectOptions(mode: Mode, selection: Selection): HTMLElement[] {
  const { rows, columns } = mode.store.level;
  const selectAll = (): void => {
    mode.memory.tool.value = "select";
    selection.select(areaBetween({ row: 1, column: 1 }, { row: rows, column: columns }));
  };
  const all = button(
    { ...labelled("area-all"), icon: "select", look: "chip", keys: KEYS.selectAll },
    selectAll,
  );
  // The key works with any tool, though the button is hidden then.
  onKeys(KEYS.selectAll, selectAll, mode.closed);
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
    paste.disabled = !copied.value;
    setShown(mode, usual, mode.memory.tool.value === "select" && !selection.isInHand.value);
    setShown(mode, inHand, selection.isInHand.value);
  }, mode.closed);
  return [usual, inHand];
}

export function selectionButtons(mode: Mode, selection: Selection, input: SelectionInput): HTMLElement {
  const { frame, scene, closed } = mode;
  const copy = button({ ...labelled("area-copy"), icon: "copy", look: "quiet", keys: KEYS.copy }, () =>
    selection.copy(),
  );
  const erase = button({ ...labelled("area-erase"), icon: "trash", look: "quiet", keys: KEYS.erase }, () =>
    selection.erase(),
  );
  const buttons = [...turningButtons(selection), copy, erase, cancelButton(selection, "area-let-go")];
  const element = h("div", { class: "options selection" }, ...buttons);

  /** Under the selection, or as near to that as the board allows. The price and any refusal are above it. */
  const place = (): void => {
    const shown = selection.shown.value;
    setShown(mode, element, shown !== undefined && !selection.isInHand.value);
    element.classList.toggle("dragging", input.isDragging.value);
    if (!shown) return;
    copy.disabled = shown.isRefused;
    erase.disabled = shown.isRefused;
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
