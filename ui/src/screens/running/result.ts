// What a finished run has to say: why it was lost, and its figures beside those of an earlier run.

import type { Queues, Report, RunView, WorstQueue } from "../../backend/generated";
import { button } from "../../kit/controls";
import { type Child, h, svg } from "../../kit/dom";
import { fold } from "../../kit/fold";
import { dollars, seconds } from "../../kit/format";
import { labelled, say } from "../../kit/words";
import { type Earlier, foldingIn, type Mode } from "../../shared/traffic/mode";
import { type Board, kindOfLoss, withPlaces } from "../../shared/traffic/places";
import { hasStageToCome } from "../../shared/traffic/stages";

/** Shows the run at a moment, in seconds. */
export type Seek = (time: number) => void;

interface Figure {
  key: "cost" | "time" | "mean-delay" | "worst-delay" | "cars-per-minute";
  format(value: number): string;
  moreIsBetter?: boolean;
}

const FIGURES: Figure[] = [
  { key: "cost", format: dollars },
  { key: "time", format: seconds },
  { key: "mean-delay", format: seconds },
  { key: "worst-delay", format: seconds },
  {
    key: "cars-per-minute",
    format: (rate) => say("rate", { rate: Number(rate.toFixed(1)) }),
    moreIsBetter: true,
  },
];

export function banner(report: Report): HTMLElement {
  const { failure, cost, time, stage = 1, stages = 1 } = report;
  const won = hasStageToCome(report)
    ? say("banner-stage-won", { stage, stages })
    : say("banner-won", { cost: dollars(cost), time: seconds(time) });
  const text = failure ? say(`banner-lost-${kindOfLoss(failure)}`) : won;
  return h("div", { class: `banner ${failure ? "bad" : "good"}`, role: "alert" }, text);
}

function worstQueue({ cars, time }: WorstQueue, seek: Seek): HTMLElement {
  return h(
    "small",
    {},
    say("longest-queue", { cars, time: seconds(time) }),
    " ",
    button({ ...labelled("go-to-moment"), look: "link" }, () => seek(time)),
  );
}

function verdict(board: Board, { failure }: Report, seek: Seek): Child[] {
  if (!failure) return [];
  const words = (text: string): Child[] => withPlaces(board, text);
  return [
    h(
      "div",
      { class: "note bad stack" },
      h("strong", {}, ...words(failure.why)),
      h("small", {}, ...words(failure.what)),
      failure.queue && worstQueue(failure.queue, seek),
    ),
    h("p", { class: "note" }, ...words(failure.remedy)),
  ];
}

function figureRow({ key, format, moreIsBetter = false }: Figure, now: Report, before?: Report): HTMLElement {
  const cells = [h("th", {}, say(`result-${key}`)), h("td", {}, format(now[key]))];
  if (!before) return h("tr", {}, ...cells);
  const differs = format(now[key]) !== format(before[key]);
  if (differs) cells[1]?.classList.add(now[key] > before[key] === moreIsBetter ? "better" : "worse");
  return h("tr", {}, ...cells, h("td", { class: "before" }, format(before[key])));
}

function figures(now: Report, before?: Report): HTMLElement {
  const caption = now.failure && h("caption", {}, h("small", {}, say("figures-partial")));
  const head =
    before &&
    h(
      "tr",
      {},
      h("td"),
      h("th", {}, say("figures-now")),
      h("th", { class: "before" }, say("figures-last-win")),
    );
  return h(
    "table",
    { class: "figures" },
    caption,
    head,
    ...FIGURES.map((figure) => figureRow(figure, now, before)),
  );
}

/** Cars queuing over time, with the run before as a dashed line. */
function chart(now: Queues, before?: Queues): HTMLElement {
  const runs = before ? [now, before] : [now];
  const span = Math.max(1, ...runs.map((run) => run.seconds * (run.cars.length - 1)));
  const longest = Math.max(...now.cars);
  const most = Math.max(longest, ...(before?.cars ?? []));
  const curve = ({ seconds, cars }: Queues): string =>
    cars
      .map((queuing, index) => `${(100 * index * seconds) / span},${40 - (38 * queuing) / Math.max(1, most)}`)
      .join(" ");
  const end = (100 * now.seconds * (now.cars.length - 1)) / span;
  return h(
    "figure",
    { class: "chart" },
    h(
      "div",
      { class: "row" },
      h("strong", {}, say("queues")),
      h("small", {}, say("queues-longest", { cars: longest })),
    ),
    svg(
      "svg",
      {
        viewBox: "0 0 100 41",
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": say("queues-chart"),
      },
      svg("polygon", { class: "now", points: `0,40 ${curve(now)} ${end},40` }),
      before && svg("polyline", { class: "before", points: curve(before) }),
    ),
    h(
      "div",
      { class: "row" },
      h("small", {}, say("seconds-plain", { time: 0 })),
      before && h("small", {}, say("queues-before")),
      h("small", {}, say("seconds-plain", { time: span })),
    ),
  );
}

/** The figures are open after a jam, and after a win that has an earlier win or a jam to stand beside. */
export function result(mode: Mode, run: RunView, seek: Seek, { lastRun, lastWin }: Earlier = {}): Child[] {
  const { report, queues } = run;
  // A lost run is cut short, so its times are small, and nothing to measure against.
  const before = report.failure || report.stage !== lastWin?.stage ? undefined : lastWin;
  const body = [figures(report, before), chart(queues, lastRun?.queues)];
  const isTelling = report.failure ? report.failure.queue : (before ?? lastRun?.report.failure?.queue);
  return [
    ...verdict(mode.scene, report, seek),
    fold(
      { name: "run-figures", heading: say("figures-heading"), body },
      foldingIn(mode, () => Boolean(isTelling)),
    ),
  ];
}
