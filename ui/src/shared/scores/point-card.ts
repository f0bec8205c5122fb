// What the chart says about the design that is pointed at.

import type { ChartPoint } from "../../backend/generated";
import { button } from "../../kit/controls";
import { type Child, h } from "../../kit/dom";
import { labelled, listed, say } from "../../kit/words";
import { makerOf, symbol } from "./plot";
import { helpWords, type ScoreName, scoreFigure } from "./words";

const SCORES: ScoreName[] = ["cost", "delay", "capacity"];

function remark(point: ChartPoint): string {
  const maker = makerOf(point);
  if (maker !== "win") return say(`chart-load-${maker}`);
  return say(point.isOnFront ? "chart-on-front" : "chart-bettered");
}

export function pointCard(point: ChartPoint, picture: HTMLElement, load: () => unknown): Child[] {
  const { figures, name, help, isSpoiler, isOnBoard } = point;
  const maker = makerOf(point);
  const rows = SCORES.map((score) => {
    const figure = figures[score];
    const value = figure === undefined ? h("small", {}, say("chart-unmeasured")) : scoreFigure(score, figure);
    return h("tr", {}, h("th", {}, say(`score-${score}`)), h("td", {}, value));
  });
  const loader = button({ ...labelled(isOnBoard ? "chart-on-board" : "chart-load"), look: "primary" }, load);
  loader.disabled = isOnBoard;
  return [
    h("div", { class: "view" }, picture, isSpoiler && h("small", {}, say("chart-spoiler"))),
    h("h3", {}, symbol(maker, help && "helped"), say(`chart-${maker}`)),
    h("small", { class: "name" }, listed([name, helpWords(help)])),
    h("table", { class: "figures" }, ...rows),
    h("small", {}, remark(point)),
    loader,
  ];
}
