// A lot's stars, around the notice: goals while it is played, and a reward once it is won.

import type { LotStanding, Progress, Score } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { type Child, fill, h } from "../../kit/dom";
import { helpCost, lotGoal, lotShortfall } from "../../shared/parking/words";
import { chime, sharedWin } from "../../shared/progress/panels";
import { star, starRow } from "../../shared/progress/stars";
import type { LotStore } from "./store";

/** In seconds. The win is heard first. */
const STARS_DELAY = 0.3;

function goals({ offered, stars }: Progress, standing: LotStanding): Child[] {
  const rows = offered.map((each) =>
    h("li", {}, star(stars.includes(each)), lotGoal(each, standing.lot.par)),
  );
  return [h("ul", {}, ...rows), h("small", {}, helpCost(standing, stars.includes("moves")))];
}

function results({ offered, stars }: Progress, score: Score, standing: LotStanding): HTMLElement {
  const rows = offered.map((each) => {
    const isEarned = score.stars.includes(each);
    const remark = isEarned
      ? score.fresh.includes(each) && h("small", { class: "fresh" }, "new")
      : h("small", {}, stars.includes(each) ? "earned before" : lotShortfall(standing));
    return h("li", {}, star(isEarned), lotGoal(each, standing.lot.par), remark);
  });
  return h("ul", {}, ...rows);
}

export function starPanel(store: LotStore, notice: HTMLElement, closed: AbortSignal): HTMLElement {
  const [above, below] = [h("div", { class: "ceremony" }), h("div", { class: "goals" })];
  const panel = h("section", { class: "lot-stars" }, above, notice, below);
  let [asked, celebrated] = ["", ""];

  const show = (progress: Progress, standing: LotStanding): void => {
    const { offered, lastRun: score } = progress;
    panel.classList.toggle("reward", score !== null);
    if (score) fill(below, results(progress, score, standing));
    else fill(below, standing.lot.won && sharedWin(progress, "solution"), ...goals(progress, standing));
    // Par may be found after the win, and the stars should land again only if that adds one.
    if (celebrated === `${score?.stars}`) return;
    celebrated = `${score?.stars}`;
    fill(above, score && starRow(offered, score.stars));
    if (score) chime(offered, score, STARS_DELAY);
  };

  store.watch(async (standing) => {
    const question = JSON.stringify([standing.lot.won, standing.lot.par, standing.sawSolution]);
    if (question === asked) return;
    asked = question;
    const progress = await saves.progress();
    if (question === asked && !closed.aborted) show(progress, standing);
  }, closed);
  return panel;
}
