// What the stars ask for, in words. Whether one is earned is for Rust to say.

import type { Best, Par, Report, Star } from "../backend/generated";
import { count, dollars, seconds } from "../shell/format";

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

/** The lowest cost and the lowest delay may come from two designs, so they are not given as a pair. */
export function records(best: Best): string {
  if (best.cost === undefined || best.delay === undefined) return bests(best) && `Your best: ${bests(best)}`;
  return `Your lowest cost: ${dollars(best.cost)}\nYour lowest delay: ${seconds(best.delay)}`;
}

/** Such as "$8,000 · 1.2 s" or "7 moves". It is empty before the first win. */
export function bests({ cost, delay, moves }: Best): string {
  const parts = [
    cost !== undefined && dollars(cost),
    delay !== undefined && seconds(delay),
    moves !== undefined && count(moves, "move"),
  ];
  return parts.filter(Boolean).join(" · ");
}
