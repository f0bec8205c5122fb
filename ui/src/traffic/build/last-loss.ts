import { fill, h } from "../../shell/dom";
import { blame } from "../art/marks";
import type { Mode } from "../screen";

/** Why the last run was lost, in words and on the board, until the player changes the design. */
export function lastLoss({ scene, workshop, memory, closed }: Mode): HTMLElement {
  const section = h("section", { class: "last-loss" });
  workshop.watch((design) => {
    const failure = design === memory.lastDesign ? memory.lastRun?.report.failure : undefined;
    scene.mark("blame", failure ? blame(failure) : undefined);
    fill(
      section,
      failure &&
        h("div", { class: "note bad stack" }, h("strong", {}, failure.why), h("small", {}, failure.remedy)),
    );
  }, closed);
  return section;
}
