// The player's record on a lot, with a way back to what set it.

import type { Measure, Progress } from "../../backend/generated";
import { button } from "../../kit/controls";
import { h } from "../../kit/dom";
import { labelled, say } from "../../kit/words";
import { records } from "./words";

/** Nothing before the first win. */
export function recordList(
  { best, keptBests }: Progress,
  load: (measure: Measure) => unknown,
): HTMLElement | undefined {
  const rows = records(best).map(({ measure, name, line }) => {
    const label = labelled("load-moves", { record: name });
    const loader = button({ ...label, content: [say("load")], look: "chip" }, () => load(measure));
    return h("li", {}, h("small", {}, line), keptBests.includes(measure) && loader);
  });
  return rows.length > 0 ? h("ul", { class: "record-list" }, ...rows) : undefined;
}
