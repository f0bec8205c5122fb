// Each approach's load, and after a run its delay and longest queue: in a table, and on the board.

import type { ApproachFigures } from "../../../backend/generated";
import { fillPath, lettering, placed, slab, strokePath } from "../../../board/art/pen";
import { centre, isNear, OPPOSITE, offset } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import type { Mark } from "../../../board/scene";
import { type Child, fill, h, onAttention } from "../../../kit/dom";
import { refill } from "../../../kit/focus";
import { figure, seconds } from "../../../kit/format";
import { icon } from "../../../kit/icons";
import { onClose } from "../../../kit/lifetime";
import { distinct, watch } from "../../../kit/state";
import { say } from "../../../kit/words";
import { frames } from "../../../shared/traffic/art/marks";
import { placeOf } from "../../../shared/traffic/cell-words";
import type { Mode } from "../../../shared/traffic/mode";
import type { Forecasts } from "../forecasts";
import type { ChartParts } from "./drawer";

const MOST_ROWS = 100;
const COLUMNS = ["junction", "from", "cars", "busiest", "delay", "queue"] as const;

/** All the time that its cars lose, or without a run, how busy it is. */
function weight({ load, holdups }: ApproachFigures): number {
  return holdups ? holdups.delay * load.cars : load.busiestMinute;
}

/** A label at the back of each approach, with the cars of its busiest minute and their delay. */
function labels(approaches: ApproachFigures[]): Mark {
  const worst = approaches.reduce((most, it) => Math.max(most, weight(it)), 0);
  return ({ pen, pixel, visible }) => {
    const size = Math.min(0.4, Math.max(0.22, 11 * pixel));
    for (const approach of approaches.filter(({ cell }) => isNear(visible, centre(cell)))) {
      const { cell, heading, load, holdups } = approach;
      const lines = [
        say("load-label", { cars: load.busiestMinute }),
        ...(holdups ? [seconds(holdups.delay)] : []),
      ];
      const isWorst = holdups && worst > 0 && weight(approach) === worst;
      const width = size * (0.7 + 0.56 * Math.max(...lines.map(({ length }) => length)));
      placed(pen, offset(centre(cell), heading, -0.5), 0, () => {
        strokePath(slab(pen, 0, 0, width, size * (0.3 + 1.1 * lines.length), size / 2), PALETTE.white, 0.05);
        fillPath(pen, isWorst ? PALETTE.bad : PALETTE.ink);
        lines.forEach((text, index) => {
          const y = 1.1 * size * (index - (lines.length - 1) / 2);
          placed(pen, { x: 0, y }, 0, () => lettering(pen, text, size, PALETTE.white));
        });
      });
    }
  };
}

function bar(text: string, share: number): Child[] {
  const level = h("i");
  level.style.width = `${100 * share}%`;
  return [h("span", {}, text), h("div", { class: "gauge" }, level)];
}

function table({ scene }: Mode, approaches: ApproachFigures[]): HTMLElement {
  const shown = approaches.toSorted((a, b) => weight(b) - weight(a)).slice(0, MOST_ROWS);
  const busiest = Math.max(1, ...shown.map(({ load }) => load.busiestMinute));
  const slowest = Math.max(1, ...shown.map(({ holdups }) => holdups?.delay ?? 0));
  const row = ({ cell, heading, junction, load, holdups }: ApproachFigures): HTMLElement => {
    const cells: Record<(typeof COLUMNS)[number], Child[]> = {
      junction: [placeOf(junction)],
      from: [icon(heading), say("route-from", { side: OPPOSITE[heading] })],
      cars: [figure(load.cars)],
      busiest: bar(figure(load.busiestMinute), load.busiestMinute / busiest),
      delay: holdups ? bar(seconds(holdups.delay), holdups.delay / slowest) : [],
      queue: holdups ? [figure(holdups.queue)] : [],
    };
    const element = h(
      "tr",
      { tabindex: 0, "data-id": `${cell.row},${cell.column}` },
      ...COLUMNS.map((name) => h("td", { class: name }, h("div", {}, ...cells[name]))),
    );
    onAttention(element, (has) =>
      scene.mark("attention", has ? frames([cell], PALETTE.focus, 0.45) : undefined),
    );
    element.addEventListener("click", () => scene.changeView((view) => view.closeInOn(centre(cell))));
    return element;
  };
  const head = h("tr", {}, ...COLUMNS.map((name) => h("th", { scope: "col" }, say(`approach-${name}`))));
  const rest = approaches.length - shown.length;
  return h(
    "table",
    {},
    rest > 0 && h("caption", {}, h("small", {}, say("list-rest", { count: rest }))),
    h("thead", {}, head),
    h("tbody", {}, ...shown.map(row)),
  );
}

export function junctionsChart(mode: Mode, forecasts: Forecasts, closed: AbortSignal): ChartParts {
  const [body, legend] = [h("div", { class: "approaches" }), h("small")];
  watch(
    distinct(() => forecasts.latest.value?.approaches),
    (approaches) => {
      if (!approaches) return;
      const [first] = approaches;
      fill(legend, first && say(first.holdups ? "junctions-legend-run" : "junctions-legend"));
      refill(body, first ? table(mode, approaches) : h("p", { class: "empty" }, say("junctions-none")));
      mode.scene.mark("loads", labels(approaches));
    },
    closed,
  );
  onClose(closed, () => {
    for (const name of ["loads", "attention"]) mode.scene.mark(name, undefined);
  });
  return { heading: [legend], body };
}
