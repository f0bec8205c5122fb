import { h } from "./dom";
import { say } from "./words";

/** Shows that work is going on whose end can't be foreseen. */
export function busyBar(): HTMLElement {
  return h("div", { class: "lot-busy", role: "progressbar", "aria-label": say("working") }, h("i"));
}
