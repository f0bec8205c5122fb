// The time-distance diagram of a route. Time runs to the right, and the route runs upward.

import { computed } from "@preact/signals-core";
import type { Diagram } from "../../../backend/generated";
import { centre, type Point } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import { fill, h, svg } from "../../../kit/dom";
import { onClose, within } from "../../../kit/lifetime";
import { distinct, follow, watch } from "../../../kit/state";
import { say } from "../../../kit/words";
import { badges } from "../../../shared/traffic/art/marks";
import { paintWholeRoute } from "../../../shared/traffic/art/routes";
import type { Mode } from "../../../shared/traffic/mode";
import { lineAt, percentOf, timeLines } from "../../../shared/traffic/time-axis";
import type { ChartParts } from "./drawer";
import { bestRoute, routeChoice } from "./route-choice";
import { lightRow, type WaveContext } from "./wave-light";

/** A longer diagram scrolls, since half a second must be wide enough to drag. */
const LEAST_REM_A_SECOND = 0.375;

/** One path for each colour, in the diagram's own units. */
function carLines(
  { scene }: Mode,
  { times: [from, to], distances: [least, most], cars }: Diagram,
): SVGElement {
  const byColor = new Map<string, string>();
  for (const { flow, points } of cars) {
    const color = scene.looks[flow]?.color ?? PALETTE.ink;
    const line = points.map(([time, distance]) => `${time} ${-distance}`).join("L");
    byColor.set(color, `${byColor.get(color) ?? ""}M${line}`);
  }
  return svg(
    "svg",
    {
      viewBox: `${from} ${-most} ${to - from} ${most - least}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": say("wave-cars"),
    },
    svg("path", { class: "edge", d: [...byColor.values()].join("") }),
    ...[...byColor].map(([stroke, d]) => svg("path", { d, stroke })),
  );
}

/** Shows on the board which route it is, and numbers its lights as the diagram does. */
function markRoute({ scene, store }: Mode, diagram: Diagram | undefined): void {
  const route = diagram && store.design.routes[diagram.route];
  const look = route && scene.looks[route.flow];
  const numbers = diagram?.lights.map(({ cell }, index): [Point, string] => [
    { x: centre(cell).x - 0.32, y: centre(cell).y - 0.32 },
    `${index + 1}`,
  ]);
  scene.mark("wave-route", route && look && ((brush) => paintWholeRoute(brush, route, look)));
  scene.mark("wave-lights", numbers && badges(numbers, PALETTE.ink, PALETTE.white));
}

export function waveChart(context: WaveContext, closed: AbortSignal): ChartParts {
  const { mode, forecasts } = context;
  const { memory, store } = mode;
  memory.diagramRoute.value ??= bestRoute(store.design);
  follow(() => {
    forecasts.route.value = memory.diagramRoute.value;
  }, closed);
  onClose(closed, () => {
    forecasts.route.value = undefined;
    markRoute(mode, undefined);
  });

  const diagram = computed(() => forecasts.latest.value?.diagram ?? undefined);
  const [lines, rows, cars] = [
    h("div", { class: "time-lines" }),
    h("div", { class: "bands" }),
    h("div", { class: "cars" }),
  ];
  const [plot, labels, legend] = [
    h("div", { class: "plot" }, lines, rows, cars),
    h("div", { class: "labels" }),
    h("small"),
  ];

  // The rows are made again only when this changes, so that one which is held keeps the pointer and the focus.
  const layout = distinct(() => {
    if (!diagram.value) return;
    const { route, times, distances, lights, crossings } = diagram.value;
    return {
      route,
      times,
      distances,
      crossings,
      lights: lights.map(({ cell, distance }) => ({ cell, distance })),
    };
  });
  let laidOut = within(closed);
  watch(
    layout,
    (layout) => {
      laidOut.abort();
      laidOut = within(closed);
      if (!layout) return;
      const { times, distances, lights, crossings } = layout;
      const at = (distance: number, element: HTMLElement): HTMLElement => {
        element.style.bottom = percentOf(distances, distance);
        return element;
      };
      const parts = lights.map(({ distance }, place) => {
        const { band, label } = lightRow(context, diagram, place, laidOut.signal);
        return { band: at(distance, band), label: at(distance, label) };
      });
      plot.style.minWidth = `${LEAST_REM_A_SECOND * (times[1] - times[0])}rem`;
      fill(
        rows,
        ...crossings.map((it) => at(it, h("div", { class: "crossing" }))),
        ...parts.map(({ band }) => band),
      );
      fill(labels, at(-1.5, h("small", {}, say("wave-entrance"))), ...parts.map(({ label }) => label));
      fill(legend, say(lights.length > 0 ? "wave-legend" : "wave-no-lights"));
    },
    closed,
  );
  watch(
    () => diagram.value,
    (shown) => {
      if (!shown) return;
      const { times } = shown;
      const loss = forecasts.latest.value?.report?.failure;
      const isInView = loss && loss.time >= times[0] && loss.time <= times[1];
      const lost = isInView ? [lineAt(times, loss.time, "loss", say("chart-lost"))] : [];
      fill(lines, ...timeLines(times, Math.max(10, (times[1] - times[0]) / 10)), ...lost);
      fill(cars, carLines(mode, shown));
    },
    closed,
  );
  watch(
    () => [layout(), store.design],
    () => markRoute(mode, diagram.value),
    closed,
  );
  const body = h("div", { class: "wave" }, h("div", { class: "sheet" }, labels, plot));
  return { heading: [routeChoice(mode, closed), legend], body };
}
