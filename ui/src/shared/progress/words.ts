// What the stars ask for, in words. Whether one is earned is for Rust to say.

import type { Best, Measure, Par, Report, Star } from "../../backend/generated";
import { dollars, seconds } from "../../kit/format";
import { say } from "../../kit/words";

export function goal(star: Star, par: Par | null): string {
  if (par && star === "cost") return say("goal-cost", { cost: dollars(par.cost) });
  if (par && star === "delay") return say("goal-delay", { seconds: par.delay });
  return say("goal-win");
}

export function hiddenGoal(star: Star): string {
  return star === "cost" || star === "delay" ? say(`goal-hidden-${star}`) : say("goal-win");
}

/** By how much a win has missed a star. A near miss must not read as a miss by nothing. */
export function shortfall(star: Star, par: Par, report: Pick<Report, "cost" | "mean-delay">): string {
  if (star === "cost") return say("goal-missed-by", { amount: dollars(report.cost - par.cost) });
  const over = report["mean-delay"] - par.delay;
  const amount =
    over < 0.095 ? say("seconds-fine", { time: Number(Math.max(0.01, over).toFixed(2)) }) : seconds(over);
  return say("goal-missed-by", { amount });
}

const MEASURES: [keyof Best, (figure: number) => string][] = [
  ["cost", dollars],
  ["delay", seconds],
  ["moves", String],
];

/** A line for each record. The lowest cost and the lowest delay may come from two designs, so they are no pair. */
export function records(best: Best): { measure: Measure; name: string; line: string }[] {
  return MEASURES.flatMap(([measure, format]) => {
    const figure = best[measure];
    if (figure === undefined) return [];
    return {
      measure,
      name: say(`record-${measure}`),
      line: say(`record-${measure}.line`, { figure: format(figure) }),
    };
  });
}
