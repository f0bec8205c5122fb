// A timeline of who arrives where, and when.

import { forecasts as commands } from "../../../backend/forecasts";
import type { Arrivals, Load, Stream } from "../../../backend/generated";
import { artElement } from "../../../board/art/pen";
import { carArt } from "../../../board/art/vehicle";
import { OPPOSITE, sameCell } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import { fill, h, onAttention, svg } from "../../../kit/dom";
import { onClose } from "../../../kit/lifetime";
import { follow } from "../../../kit/state";
import { say } from "../../../kit/words";
import { frames } from "../../../shared/traffic/art/marks";
import type { Mode } from "../../../shared/traffic/mode";
import type { Forecasts } from "../forecasts";
import type { ChartParts } from "./drawer";
import { lineAt, type Times, timeLines } from "./time-axis";

const MOST_ROWS = 100;
/** Leaves room after the last car. */
const SLACK = 1.04;

/** `tallest` is the most cars that share a mark. */
function track({ marks }: Stream, [, to]: Times, tallest: number, color: string): SVGElement {
  const d = marks.map(([time, cars]) => `M${time} ${1 - cars / tallest}v${(2 * cars) / tallest}`).join("");
  const box = { viewBox: `0 0 ${to} 2`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { class: "edge", d }), svg("path", { d, stroke: color }));
}

function total({ cars, busiestMinute }: Load): HTMLElement {
  if (cars === busiestMinute) return h("small", {}, say("load-short", { cars }));
  const tip = say("load-with-peak.tip", { busiestMinute });
  return h("small", { "data-tip": tip }, say("load-with-peak", { cars, busiestMinute }));
}

function rows({ scene, store }: Mode, { streams }: Arrivals, times: Times): HTMLElement[] {
  const shown = streams.slice(0, MOST_ROWS);
  const tallest = shown.flatMap(({ marks }) => marks).reduce((most, [, cars]) => Math.max(most, cars), 1);
  return shown.flatMap((stream) => {
    const [flow, look, { entrance, load }] = [
      store.level.flows[stream.flow],
      scene.looks[stream.flow],
      stream,
    ];
    const inward = flow?.entrances.find(([gate]) => sameCell(gate, entrance))?.[1];
    if (!flow || !look || !inward) return [];
    const gate = say("arrivals-gate", { side: OPPOSITE[inward], ...entrance });
    const row = h(
      "li",
      { tabindex: 0, "aria-label": say("arrivals-row", { color: flow.colorWords, gate, ...load }) },
      h("div", { class: "who" }, artElement(carArt(look), 30), gate),
      track(stream, times, tallest, look.color),
      total(load),
    );
    onAttention(row, (has) =>
      scene.mark("attention", has ? frames([entrance, flow.exit], PALETTE.focus, 0.45) : undefined),
    );
    return row;
  });
}

export function arrivalsChart(mode: Mode, forecasts: Forecasts, closed: AbortSignal): ChartParts {
  const body = h("div", { class: "arrivals" });
  void commands.arrivals().then((arrivals) => {
    if (closed.aborted) return;
    const times: Times = [0, Math.max(10, SLACK * arrivals.seconds)];
    const [lines, rest] = [h("div", { class: "time-lines" }), arrivals.streams.length - MOST_ROWS];
    const more = rest > 0 && h("li", {}, h("small", {}, say("list-rest", { count: rest })));
    fill(body, lines, h("ul", {}, ...rows(mode, arrivals, times), more));
    follow(() => {
      const loss = forecasts.latest.value?.report?.failure;
      const lost = loss && loss.time <= times[1] ? [lineAt(times, loss.time, "loss", say("chart-lost"))] : [];
      fill(lines, ...timeLines(times, 8), ...lost);
    }, closed);
  });
  onClose(closed, () => mode.scene.mark("attention", undefined));
  return { heading: [h("small", {}, say("arrivals-legend"))], body };
}
