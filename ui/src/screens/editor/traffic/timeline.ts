// The drawer under the board, in which the demand is dragged into shape.

import { computed } from "@preact/signals-core";
import { spriteArt } from "../../../board/art/painter";
import { artElement } from "../../../board/art/pen";
import { carArt } from "../../../board/art/vehicle";
import { button } from "../../../kit/controls";
import { discardChildren, fill, h } from "../../../kit/dom";
import type { Frame } from "../../../kit/frame";
import { KEYS } from "../../../kit/keymap";
import { onClose, within } from "../../../kit/lifetime";
import { onKeys } from "../../../kit/shortcuts";
import { distinct, follow, watch } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import { timeLines } from "../../../shared/traffic/time-axis";
import type { TrafficDraft } from "./draft";
import { timelineRow } from "./timeline-row";
import { axisFor } from "./timing";

function flowRows({ store, draft, edit, closed }: TrafficDraft, axis: () => number): HTMLElement[] {
  return draft().flows.map(({ colorWords: color, group }, flow) => {
    const look = draft().picture.looks[flow];
    const row = timelineRow(
      {
        name: group ? say("timeline-group", { color, group }) : say("timeline-cars", { color }),
        picture: look && artElement(carArt(look), look.halves ? 44 : 30),
        color: look?.color ?? "currentColor",
        timing: () => draft().flows[flow],
        change: (figure, next) =>
          edit(({ flows: { [flow]: now } }) => ({
            kind: "set-demand",
            flow,
            figure,
            value: now ? next(now) : 0,
          })),
      },
      axis,
      closed,
    );
    const choose = (): void => {
      store.flow.value = flow;
    };
    for (const type of ["pointerdown", "focusin"]) row.addEventListener(type, choose, { capture: true });
    watch(
      distinct(() => store.flow.value === flow),
      (isChosen) => {
        row.classList.toggle("chosen", isChosen);
        if (isChosen) queueMicrotask(() => row.scrollIntoView({ block: "nearest" }));
      },
      closed,
    );
    return row;
  });
}

function walkerRows({ draft, edit, closed }: TrafficDraft, axis: () => number): HTMLElement[] {
  return draft().walkers.map(({ from }, walkers) => {
    const sprite = draft().picture.walkers[walkers];
    return timelineRow(
      {
        name: say("arrivals-walkers", { ...from }),
        picture: sprite && artElement(spriteArt(sprite), 22),
        color: "currentColor",
        timing: () => draft().walkers[walkers],
        change: (figure, next) =>
          edit(({ walkers: { [walkers]: now } }) => ({
            kind: "set-walkers",
            walkers,
            figure,
            value: now ? next(now) : 0,
          })),
      },
      axis,
      closed,
    );
  });
}

function timeline(traffic: TrafficDraft): HTMLElement {
  const { draft, closed } = traffic;
  let length = 0;
  const seconds = computed(() => {
    length = axisFor([...draft().flows, ...draft().walkers], length);
    return length;
  });
  const axis = (): number => seconds.value;
  const [lines, list] = [h("div", { class: "time-lines" }), h("ul")];
  follow(() => fill(lines, ...timeLines([0, axis()], 8)), closed);
  // Rows are made anew only when the groups are others, so that a handle keeps the focus.
  let shown = within(closed);
  watch(
    distinct(() => [
      draft().flows.map(({ color, kind }) => [color, kind]),
      draft().walkers.map(({ from }) => from),
    ]),
    () => {
      shown.abort();
      shown = within(closed);
      const own = { ...traffic, closed: shown.signal };
      fill(list, ...flowRows(own, axis), ...walkerRows(own, axis));
    },
    closed,
  );
  return h("div", { class: "demand-timeline" }, lines, list);
}

/** Shows the timeline whenever the store says so. */
export function offerTimeline({ drawer, board }: Frame, traffic: TrafficDraft): void {
  const { store, closed } = traffic;
  const toggle = (): void => {
    store.hasTimeline.value = !store.hasTimeline.value;
  };
  onKeys(KEYS.arrivals, toggle, closed);
  let shown = within(closed);
  watch(
    () => store.hasTimeline.value,
    (isOpen) => {
      if (drawer.matches(":focus-within")) board.focus();
      shown.abort();
      if (!isOpen) return;
      shown = within(closed);
      onClose(shown.signal, () => discardChildren(drawer));
      const close = button({ ...labelled("timeline-close"), icon: "close", look: "quiet" }, toggle);
      const header = h(
        "header",
        {},
        h("h2", {}, say("editor-timeline")),
        h("small", {}, say("editor-timeline.legend")),
        close,
      );
      drawer.ariaLabel = say("editor-timeline");
      fill(drawer, header, timeline({ ...traffic, closed: shown.signal }));
    },
    closed,
  );
}
