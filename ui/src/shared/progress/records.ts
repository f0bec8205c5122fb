// The player's records on a level, each with a way back to what set it.

import type { Measure, Progress } from "../../backend/generated";
import { button } from "../../kit/controls";
import { h } from "../../kit/dom";
import { records } from "./words";

const DESIGN_TIP = "Put the design that set it on the board. The one that is there stays saved";
const MOVES_TIP = "Load these moves as an attempt. Redo plays them one by one";

/** Nothing before the first win. */
export function recordList(
  { best, keptBests }: Progress,
  load: (measure: Measure) => unknown,
): HTMLElement | undefined {
  const rows = records(best).map(({ measure, name, line }) => {
    const [label, tip] = [`Load: ${name}`, measure === "moves" ? MOVES_TIP : DESIGN_TIP];
    const loader = button({ label, content: ["Load"], look: "chip", tip }, () => load(measure));
    return h("li", {}, h("small", {}, line), keptBests.includes(measure) && loader);
  });
  return rows.length > 0 ? h("ul", { class: "record-list" }, ...rows) : undefined;
}
