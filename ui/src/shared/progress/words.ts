// What the stars ask for, in words. Whether one is earned is for Rust to say.

import type { Best, Measure, Par, Report, Star } from "../../backend/generated";
import { dollars, seconds } from "../../kit/format";

export function goal(star: Star, par: Par | null): string {
  if (par && star === "cost") return `Cost up to ${dollars(par.cost)}`;
  if (par && star === "delay") return par.delay > 0 ? `Mean delay up to ${par.delay} s` : "No delay at all";
  return "Get every car through";
}

/** By how much a win has missed a star. A near miss must not read as a miss by nothing. */
export function shortfall(star: Star, par: Par, report: Pick<Report, "cost" | "mean-delay">): string {
  if (star === "cost") return `${dollars(report.cost - par.cost)} over`;
  const over = report["mean-delay"] - par.delay;
  return `${over < 0.095 ? `${Math.max(0.01, over).toFixed(2)} s` : seconds(over)} over`;
}

const MEASURES: [Measure, string, (figure: number) => string][] = [
  ["cost", "Lowest cost", dollars],
  ["delay", "Lowest delay", seconds],
  ["moves", "Fewest moves", String],
];

/** A line for each record. The lowest cost and the lowest delay may come from two designs, so they are no pair. */
export function records(best: Best): { measure: Measure; name: string; line: string }[] {
  return MEASURES.flatMap(([measure, name, format]) => {
    const figure = best[measure];
    return figure === undefined ? [] : { measure, name, line: `${name} ${format(figure)}` };
  });
}
