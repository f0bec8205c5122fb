// What the stars ask for, in words. Whether one is earned is for Rust to say.

import type { Best, Par, Report, Star } from "../backend/generated";
import { dollars, seconds } from "../shell/format";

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

/** A line for each record. The lowest cost and the lowest delay may come from two designs, so they are no pair. */
export function records({ cost, delay, moves }: Best): string[] {
  return [
    cost !== undefined && `Lowest cost ${dollars(cost)}`,
    delay !== undefined && `Lowest delay ${seconds(delay)}`,
    moves !== undefined && `Fewest moves ${moves}`,
  ].filter((line) => line !== false);
}
