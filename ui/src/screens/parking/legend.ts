import type { LotView } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { h } from "../../kit/dom";
import { KEYS, type Keys } from "../../kit/keymap";
import { keyCaps } from "../../kit/shortcuts";
import { type PlainId, say } from "../../kit/words";
import { portraitArt } from "../../shared/parking/art/vehicles";
import { nameOf } from "../../shared/parking/words";

const MAIN_KEYS: [keys: Keys, does: PlainId][] = [
  [KEYS.move, "legend-slide"],
  [KEYS.drag, "legend-select"],
  [KEYS.hint, "legend-hint"],
  [KEYS.showWayOut, "legend-solve"],
  [KEYS.undo, "undo"],
  [KEYS.restart, "legend-restart"],
];

/** The goal and the keys, for the side of a lot that has no pack to list there. */
export function legend(lot: LotView): HTMLElement {
  const target = lot.vehicles.find(({ target }) => target);
  const picture = target && artElement(portraitArt(lot, target), 84);
  const goal = target && say("legend-drive", { vehicle: nameOf(target) });
  return h(
    "section",
    { class: "lot-legend" },
    goal && h("h2", {}, say("legend-goal")),
    goal && h("div", { class: "row" }, picture, h("p", {}, goal)),
    h("h2", {}, say("legend-keys")),
    h(
      "dl",
      {},
      ...MAIN_KEYS.flatMap(([keys, does]) => [h("dt", {}, ...keyCaps(keys)), h("dd", {}, say(does))]),
    ),
  );
}
