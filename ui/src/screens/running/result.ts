// What a finished run has to say: why it was lost, and its figures beside those of an earlier run.

import type { Queues, Report, RunView, WorstQueue } from "../../backend/generated";
import { button } from "../../kit/controls";
import { type Child, h, svg } from "../../kit/dom";
import { count, dollars, seconds } from "../../kit/format";
import type { Earlier } from "../../shared/traffic/mode";
import { type Board, withPlaces } from "../../shared/traffic/places";

/** Shows the run at a moment, in seconds. */
export type Seek = (time: number) => void;

interface Figure {
  name: string;
  key: "cost" | "time" | "mean-delay" | "worst-delay" | "cars-per-minute";
  format(value: number): string;
  moreIsBetter?: boolean;
}

const FIGURES: Figure[] = [
  { name: "Cost", key: "cost", format: dollars },
  { name: "Time", key: "time", format: seconds },
  { name: "Mean delay", key: "mean-delay", format: seconds },
  { name: "Worst delay", key: "worst-delay", format: seconds },
  { name: "Cars a minute", key: "cars-per-minute", format: (value) => value.toFixed(1), moreIsBetter: true },
];

const CAUSES = { "no-route": "No way through!", gridlock: "Gridlock!", congestion: "Traffic jam!" };

export function banner({ failure, cost, time }: Report): HTMLElement {
  const text = failure
    ? `Level failed. ${CAUSES[failure.cause]}`
    : `You win! ${dollars(cost)}, in ${seconds(time)}`;
  return h("div", { class: `banner ${failure ? "bad" : "good"}`, role: "alert" }, text);
}

function worstQueue({ cars, time }: WorstQueue, seek: Seek): HTMLElement {
  return h(
    "small",
    {},
    `Its longest queue: ${count(cars, "car")}, at ${seconds(time)}. `,
    button({ label: "Go to that moment", look: "link" }, () => seek(time)),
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

function figureRow(
  { name, key, format, moreIsBetter = false }: Figure,
  now: Report,
  before?: Report,
): HTMLElement {
  const cells = [h("th", {}, name), h("td", {}, format(now[key]))];
  if (!before) return h("tr", {}, ...cells);
  const differs = format(now[key]) !== format(before[key]);
  if (differs) cells[1]?.classList.add(now[key] > before[key] === moreIsBetter ? "better" : "worse");
  return h("tr", {}, ...cells, h("td", { class: "before" }, format(before[key])));
}

/** Only wins are compared. A lost run is cut short, so its times are small, and nothing to measure against. */
function figures(now: Report, lastWin?: Report): HTMLElement {
  const before = now.failure ? undefined : lastWin;
  const caption = now.failure && h("caption", {}, h("small", {}, "Only up to the moment of the loss"));
  const head = before && h("tr", {}, h("td"), h("th", {}, "Now"), h("th", { class: "before" }, "Last win"));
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
      h("h2", {}, "Queues"),
      h("small", {}, longest > 0 ? `up to ${count(longest, "car")}` : "none"),
    ),
    svg(
      "svg",
      {
        viewBox: "0 0 100 41",
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": "Cars queuing over time",
      },
      svg("polygon", { class: "now", points: `0,40 ${curve(now)} ${end},40` }),
      before && svg("polyline", { class: "before", points: curve(before) }),
    ),
    h(
      "div",
      { class: "row" },
      h("small", {}, "0 s"),
      before && h("small", {}, "dashed: last run"),
      h("small", {}, `${span} s`),
    ),
  );
}

export function result(board: Board, run: RunView, seek: Seek, { lastRun, lastWin }: Earlier = {}): Child[] {
  return [
    ...verdict(board, run.report, seek),
    figures(run.report, lastWin),
    chart(run.queues, lastRun?.queues),
  ];
}
