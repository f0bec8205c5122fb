import type { Star } from "../../backend/generated";
import { h, svg } from "../../kit/dom";
import { say } from "../../kit/words";

const OUTLINE = "m12 2.8 2.8 5.9 6.4.9-4.7 4.5 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4-4.7-4.5 6.4-.9z";

export function star(isEarned: boolean, isHelped = false): SVGElement {
  return svg(
    "svg",
    {
      class: isEarned ? `star earned${isHelped ? " helped" : ""}` : "star",
      viewBox: "0 0 24 24",
      "aria-hidden": "true",
    },
    svg("path", { d: OUTLINE }),
  );
}

/** A star for each one on offer, always in the same place, so that a gap shows which is missing. */
export function starRow(offered: Star[], earned: Star[]): HTMLElement {
  const has = offered.map((each) => earned.includes(each));
  const label = say("stars-earned", { earned: has.filter(Boolean).length, offered: offered.length });
  return h("span", { class: "stars", role: "img", "aria-label": label }, ...has.map((each) => star(each)));
}
