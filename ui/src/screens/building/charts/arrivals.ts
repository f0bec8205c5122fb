// A timeline of who arrives where, and when.

import { forecasts as commands } from "../../../backend/forecasts";
import type { Arrivals, Cell, Load, Stream, VehicleKind } from "../../../backend/generated";
import { spriteArt } from "../../../board/art/painter";
import { artElement } from "../../../board/art/pen";
import { carArt } from "../../../board/art/vehicle";
import { OPPOSITE, sameCell } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import { type Child, fill, h, onAttention, svg } from "../../../kit/dom";
import { onClose } from "../../../kit/lifetime";
import { distinct, follow, watch } from "../../../kit/state";
import { say } from "../../../kit/words";
import { frames } from "../../../shared/traffic/art/marks";
import { cellsOfTrack, trackName } from "../../../shared/traffic/cell-words";
import { vehicleCount } from "../../../shared/traffic/flows";
import type { Mode } from "../../../shared/traffic/mode";
import { lineAt, type Times, timeLines } from "../../../shared/traffic/time-axis";
import type { Forecasts } from "../forecasts";
import type { ChartParts } from "./drawer";

const MOST_ROWS = 100;
/** Leaves room after the last car. */
const SLACK = 1.04;

type Marks = Stream["marks"];

function track(d: string, [, to]: Times, color: string, look = ""): SVGElement {
  const box = { class: look, viewBox: `0 0 ${to} 2`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { class: "edge", d }), svg("path", { d, stroke: color }));
}

/** The most that share a mark. */
const tallestOf = (marks: Marks): number => marks.reduce((most, [, count]) => Math.max(most, count), 1);

function strokes(marks: Marks, tallest: number): string {
  return marks.map(([time, count]) => `M${time} ${1 - count / tallest}v${(2 * count) / tallest}`).join("");
}

function total({ cars, busiestMinute }: Load, kind: VehicleKind): HTMLElement {
  const who = vehicleCount(cars, [kind]);
  if (cars === busiestMinute) return h("small", {}, who);
  const tip = say("load-with-peak.tip", { busiestMinute });
  return h("small", { "data-tip": tip }, say("load-with-peak", { who, busiestMinute }));
}

const later = (stage: number): HTMLElement => h("small", {}, say("from-stage", { stage }));

function rows({ scene, store }: Mode, { streams }: Arrivals, times: Times): HTMLElement[] {
  const shown = streams.slice(0, MOST_ROWS);
  const tallest = tallestOf(shown.flatMap(({ marks }) => marks));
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
      h("div", { class: "who" }, artElement(carArt(look), look.halves ? 44 : 30), gate),
      track(strokes(stream.marks, tallest), times, look.color),
      flow.stage > store.design.stage ? later(flow.stage) : total(load, flow.kind),
    );
    onAttention(row, (has) =>
      scene.mark("attention", has ? frames([entrance, flow.exit], PALETTE.focus, 0.45) : undefined),
    );
    return row;
  });
}

function otherRows(
  { scene, store: { level, design } }: Mode,
  { closures, walkers }: Arrivals,
  times: Times,
): Child[] {
  const row = (cells: Cell[], who: Child[], timeline: SVGElement, note: string): HTMLElement => {
    const item = h("li", { tabindex: 0 }, h("div", { class: "who" }, ...who), timeline, h("small", {}, note));
    onAttention(item, (has) => scene.mark("attention", has ? frames(cells, PALETTE.focus, 0.45) : undefined));
    return item;
  };
  const trains = level.railways.map((railway, index) => {
    const bars = closures[index]?.map(([from, to]) => `M${from} 1H${to}`).join("");
    if (!bars) return false;
    const timeline = track(bars, times, PALETTE.bad, "bars");
    return row(
      cellsOfTrack(level, railway.track),
      [trackName(railway.track)],
      timeline,
      say("arrivals-shut"),
    );
  });
  const people = walkers.map((marks, index) => {
    const [sprite, entry] = [level.picture.walkers[index], level.walkers[index]];
    if (!sprite || !entry || marks.length === 0) return false;
    const timeline = track(strokes(marks, tallestOf(marks)), times, "currentColor");
    const { from, to, stage, count } = entry;
    return row(
      [from, to],
      [artElement(spriteArt(sprite), 22), say("arrivals-walkers", { ...from })],
      timeline,
      stage > design.stage ? say("from-stage", { stage }) : say("demand-walkers", { count }),
    );
  });
  return [...trains, ...people];
}

export function arrivalsChart(mode: Mode, forecasts: Forecasts, closed: AbortSignal): ChartParts {
  const body = h("div", { class: "arrivals" });
  void commands.arrivals().then((arrivals) => {
    if (closed.aborted) return;
    const times: Times = [0, Math.max(10, SLACK * arrivals.seconds)];
    const [lines, rest] = [h("div", { class: "time-lines" }), arrivals.streams.length - MOST_ROWS];
    const more = rest > 0 && h("li", {}, h("small", {}, say("list-rest", { count: rest })));
    watch(
      distinct(() => mode.store.design.stage),
      () =>
        fill(
          body,
          lines,
          h("ul", {}, ...rows(mode, arrivals, times), more, ...otherRows(mode, arrivals, times)),
        ),
      closed,
    );
    follow(() => {
      const loss = forecasts.latest.value?.report?.failure;
      const lost = loss && loss.time <= times[1] ? [lineAt(times, loss.time, "loss", say("chart-lost"))] : [];
      fill(lines, ...timeLines(times, 8), ...lost);
    }, closed);
  });
  onClose(closed, () => mode.scene.mark("attention", undefined));
  return { heading: [h("small", {}, say("arrivals-legend"))], body };
}
