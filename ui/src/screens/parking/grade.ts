import type { LotGrade } from "../../backend/generated";
import { h } from "../../kit/dom";
import { say } from "../../kit/words";

/** For beside the title. Its tooltip has the figures that it is made of. */
export function gradeLabel({ score, par, setbacks, choices, positions }: LotGrade): HTMLElement {
  const tip = say("lot-grade-figures", { par, setbacks, choices, positions });
  return h("small", { class: "lot-grade", "data-tip": tip }, say("lot-grade", { score }));
}
