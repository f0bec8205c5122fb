// A lot's stars, around the notice: goals while it is played, and a reward once it is won.

import { signal } from "@preact/signals-core";
import type { LotStanding, Progress, Score } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { type Child, fill, h } from "../../kit/dom";
import { distinct, follow, onChange, watch } from "../../kit/state";
import { say } from "../../kit/words";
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
      ? score.fresh.includes(each) && h("small", { class: "fresh" }, say("star-new"))
      : h("small", {}, stars.includes(each) ? say("star-earned-before") : lotShortfall(standing));
    return h("li", {}, star(isEarned), lotGoal(each, standing.lot.par), remark);
  });
  return h("ul", {}, ...rows);
}

export function starPanel(store: LotStore, notice: HTMLElement, closed: AbortSignal): HTMLElement {
  const [above, below] = [h("div", { class: "ceremony" }), h("div", { class: "goals" })];
  const panel = h("section", { class: "lot-stars" }, above, notice, below);
  const answer = signal<{ progress: Progress; standing: LotStanding }>();

  const question = distinct(() => [store.lot.won, store.lot.par, store.standing.sawSolution]);
  watch(
    question,
    async (asked) => {
      const { standing } = store;
      const progress = await saves.progress();
      if (asked === question()) answer.value = { progress, standing };
    },
    closed,
  );

  follow(() => {
    if (!answer.value) return;
    const { progress, standing } = answer.value;
    panel.classList.toggle("reward", progress.lastRun !== null);
    if (progress.lastRun) fill(below, results(progress, progress.lastRun, standing));
    else fill(below, standing.lot.won && sharedWin(progress, "solution"), ...goals(progress, standing));
  }, closed);

  // Par may be found after the win, and the stars should land again only if that adds one.
  onChange(
    distinct(() => answer.value?.progress.lastRun?.stars),
    () => {
      const { offered = [], lastRun: score } = answer.value?.progress ?? {};
      fill(above, score && starRow(offered, score.stars));
      if (score) chime(offered, score, STARS_DELAY);
    },
    closed,
  );
  return panel;
}
