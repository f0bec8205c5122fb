import { signal } from "@preact/signals-core";
import type { Report } from "../../backend/generated";
import { fill, h } from "../../kit/dom";
import { follow } from "../../kit/state";
import { say } from "../../kit/words";

/** The head of the side panel: how many have arrived, and at the end the headline. It keeps its height. */
export class RunStatus {
  readonly element = h("section", { class: "run-status" });
  readonly arrived = signal(0);

  constructor({ cars }: Report, closed: AbortSignal) {
    const [words, level] = [h("h2", { class: "arrived" }), h("i")];
    this.element.append(words, h("div", { class: "gauge" }, level));
    follow(() => {
      fill(words, say("run-arrived", { arrived: this.arrived.value, cars }));
      level.style.width = `${(100 * this.arrived.value) / Math.max(1, cars)}%`;
    }, closed);
  }
}
