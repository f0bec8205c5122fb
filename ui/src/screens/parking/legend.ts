import type { LotView } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { h } from "../../kit/dom";
import { KEYS, type Keys } from "../../kit/keymap";
import { keyCaps } from "../../kit/shortcuts";
import { portraitArt } from "../../shared/parking/art/vehicles";
import { nameOf } from "../../shared/parking/words";

const MAIN_KEYS: [keys: Keys, does: string][] = [
  [KEYS.move, "Slide the selected vehicle"],
  [KEYS.drag, "Select another"],
  [KEYS.hint, "Hint"],
  [KEYS.showWayOut, "Show solution"],
  [KEYS.undo, "Undo"],
  [KEYS.restart, "Restart"],
];

/** The goal and the keys, for the side of a lot that has no pack to list there. */
export function legend(lot: LotView): HTMLElement {
  const target = lot.vehicles.find(({ target }) => target);
  const picture = target && artElement(portraitArt(lot, target), 84);
  const goal = target && `Drive ${nameOf(target)} to the chequered line. A slide of any length is one move.`;
  return h(
    "section",
    { class: "lot-legend" },
    goal && h("h2", {}, "Goal"),
    goal && h("div", { class: "row" }, picture, h("p", {}, goal)),
    h("h2", {}, "Keys"),
    h("dl", {}, ...MAIN_KEYS.flatMap(([keys, does]) => [h("dt", {}, ...keyCaps(keys)), h("dd", {}, does)])),
  );
}
