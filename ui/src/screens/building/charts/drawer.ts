// The drawer under the board, which holds one chart at a time.

import { button, setPressed } from "../../../kit/controls";
import { type Child, discardChildren, fill, h } from "../../../kit/dom";
import { KEYS } from "../../../kit/keymap";
import { onClose, within } from "../../../kit/lifetime";
import { follow, watch } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import type { ChartName, Mode } from "../../../shared/traffic/mode";

/** What a chart puts into the drawer's heading, and below it. */
export interface ChartParts {
  heading: Child[];
  body: HTMLElement;
}

export type Charts = Record<ChartName, (closed: AbortSignal) => ChartParts>;

/** Returns the buttons that open the charts. */
export function chartDrawer({ frame, memory, closed }: Mode, charts: Charts): HTMLElement {
  const show = (name: ChartName | undefined): void => {
    memory.chart.value = name;
  };
  let shown = within(closed);
  watch(
    () => memory.chart.value,
    (name) => {
      if (frame.drawer.matches(":focus-within")) frame.board.focus();
      shown.abort();
      if (!name) return;
      shown = within(closed);
      onClose(shown.signal, () => discardChildren(frame.drawer));
      const { heading, body } = charts[name](shown.signal);
      const close = button({ ...labelled("chart-close"), icon: "close", look: "quiet" }, () =>
        show(undefined),
      );
      frame.drawer.ariaLabel = say(`chart-${name}`);
      fill(frame.drawer, h("header", {}, h("h2", {}, say(`chart-${name}`)), ...heading, close), body);
    },
    closed,
  );
  const buttons = (Object.keys(charts) as ChartName[]).map((name) => {
    const element = button({ ...labelled(`chart-${name}`), look: "chip", keys: KEYS[name] }, () =>
      show(memory.chart.value === name ? undefined : name),
    );
    follow(() => setPressed(element, memory.chart.value === name), closed);
    return element;
  });
  return h("section", { class: "chart-buttons" }, ...buttons);
}
