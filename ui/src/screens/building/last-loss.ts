import type { Failure } from "../../backend/generated";
import { fill, h } from "../../kit/dom";
import { watch } from "../../kit/state";
import type { Mode } from "../../shared/traffic/mode";
import { markLoss, withPlaces } from "../../shared/traffic/places";

/** How the last run was lost, until the player changes the design. */
export function standingLoss({ store, memory }: Mode): Failure | undefined {
  return (store.design === memory.lastDesign && memory.lastRun?.report.failure) || undefined;
}

/** Why the last run was lost, in words and on the board. */
export function lastLoss(mode: Mode): HTMLElement {
  const { scene, closed } = mode;
  const section = h("section", { class: "last-loss" });
  watch(
    () => standingLoss(mode),
    (failure) => {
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
