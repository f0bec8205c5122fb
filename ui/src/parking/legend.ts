import type { LotView } from "../backend/generated";
import { artElement } from "../board/art/pen";
import { h } from "../shell/dom";
import { vehicleArt } from "./art/vehicles";
import { nameOf } from "./words";

const KEYS: [keys: string, does: string][] = [
  ["Arrows", "Slide the selected vehicle"],
  ["Shift + arrows", "Select another"],
  ["H", "Hint"],
  ["S", "Show solution"],
  ["Ctrl + Z", "Undo"],
  ["R", "Restart"],
];

/** The goal and the keys, for the side of a lot that has no pack to list there. */
export function legend({ vehicles }: LotView): HTMLElement {
  const target = vehicles.find(({ target }) => target);
  const picture = target && artElement(vehicleArt({ ...target, axis: "horizontal" }, "right"), 84);
  const goal = target && `Drive ${nameOf(target)} to the chequered line. A slide of any length is one move.`;
  return h(
    "section",
    { class: "lot-legend" },
    goal && h("h2", {}, "Goal"),
    goal && h("div", { class: "row" }, picture, h("p", {}, goal)),
    h("h2", {}, "Keys"),
    h("dl", {}, ...KEYS.flatMap(([keys, does]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, does)])),
  );
}
