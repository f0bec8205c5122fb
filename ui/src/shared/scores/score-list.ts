// The player's record in each score, with its medal and a way back to the design that set it.

import type { Measure, Progress, ScoreStanding } from "../../backend/generated";
import { button } from "../../kit/controls";
import { h } from "../../kit/dom";
import { labelled, say } from "../../kit/words";
import { medal } from "./medals";
import { nextAim, scoreFigure, scoreName } from "./words";

function recordRow(standing: ScoreStanding, load?: () => unknown): HTMLElement {
  const { measure, best, known } = standing;
  const record = `record-${scoreName(measure)}` as const;
  const line =
    best === null ? say("score-unmeasured") : say(`${record}.line`, { figure: scoreFigure(measure, best) });
  const label = labelled("load-design", { record: say(record) });
  return h(
    "li",
    {},
    known !== null && medal(standing),
    h("span", { class: "words" }, h("span", {}, line), h("small", {}, nextAim(standing))),
    load && button({ ...label, content: [say("load")], look: "chip" }, load),
  );
}

/** Nothing before the first win. */
export function scoreList(
  { scores, keptBests }: Pick<Progress, "scores" | "keptBests">,
  load: (measure: Measure) => unknown,
): HTMLElement | undefined {
  if (scores.every(({ best }) => best === null)) return undefined;
  const rows = scores.map((score) =>
    recordRow(score, keptBests.includes(score.measure) ? () => load(score.measure) : undefined),
  );
  return h("ul", { class: "score-list" }, ...rows);
}
