import { h } from "./dom";

/** Shows that work is going on whose end can't be foreseen. */
export function busyBar(): HTMLElement {
  return h("div", { class: "lot-busy", role: "progressbar", "aria-label": "Working" }, h("i"));
}
