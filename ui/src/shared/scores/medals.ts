// A medal for each score, won by matching the best known design.

import type { ScoreStanding } from "../../backend/generated";
import { h, svg } from "../../kit/dom";
import { say } from "../../kit/words";
import { type ScoreName, scoreName } from "./words";

const RIBBON = "M5 0h5l2 4 2-4h5l-4 8H9z";
/** A dollar, a clock and a rising line. */
const EMBLEMS: Record<ScoreName, string> = {
  cost: "M14.3 12.6c-1-1.4-4.5-1.2-4.5.7 0 2.3 4.6 1 4.6 3.3 0 2-3.8 2.2-4.8.7M12 10.2v9.6",
  delay: "M12 10.8V15l3 1.8",
  capacity: "m7.8 17.6 3-3 1.8 1.6 3.4-3.8M13.2 12.2h3v3",
};

export function medalPicture(score: ScoreName, ...looks: (string | false | null | undefined)[]): SVGElement {
  return svg(
    "svg",
    {
      class: ["medal", score, ...looks].filter(Boolean).join(" "),
      viewBox: "0 0 24 24",
      "aria-hidden": "true",
    },
    svg("path", { class: "ribbon", d: RIBBON }),
    svg("circle", { cx: 12, cy: 15, r: 8 }),
    svg("path", { class: "emblem", d: EMBLEMS[score] }),
  );
}

/** Empty until it is won, and pale while it has been won only with help. */
export function medal({ measure, medal }: ScoreStanding): HTMLElement {
  const score = scoreName(measure);
  const name = say(`medal-${score}`);
  const won = medal?.help ? say("medal-helped", { medal: name, help: say(`help-${medal.help}`) }) : name;
  const label = medal ? won : say("medal-missing", { medal: name });
  const picture = medalPicture(
    score,
    medal && (medal.help ? "helped" : "earned"),
    medal?.isBeaten && "beaten",
  );
  return h("span", { class: "medal-place", role: "img", "aria-label": label, "data-tip": label }, picture);
}

/** Only the medals that have been won. */
export function medalRow(scores: ScoreStanding[]): HTMLElement | undefined {
  const won = scores.filter((score) => score.medal);
  return won.length > 0 ? h("span", { class: "medals" }, ...won.map(medal)) : undefined;
}
