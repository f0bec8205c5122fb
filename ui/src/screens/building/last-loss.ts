import { fill, h } from "../../kit/dom";
import { watch } from "../../kit/state";
import type { Mode } from "../../shared/traffic/mode";
import { markLoss, withPlaces } from "../../shared/traffic/places";

/** Why the last run was lost, in words and on the board, until the player changes the design. */
export function lastLoss({ scene, store, memory, closed }: Mode): HTMLElement {
  const section = h("section", { class: "last-loss" });
  watch(
    () => store.design,
    (design) => {
      const failure = design === memory.lastDesign ? memory.lastRun?.report.failure : undefined;
      markLoss(scene, failure);
      fill(
        section,
        failure &&
          h(
            "div",
            { class: "note bad stack" },
            h("strong", {}, ...withPlaces(scene, failure.why)),
            h("small", {}, ...withPlaces(scene, failure.remedy)),
          ),
      );
    },
    closed,
  );
  return section;
}
