import { type Child, fill, h } from "../../kit/dom";
import type { Note } from "../../shared/parking/words";

/** The one place at the side where the screen speaks. */
export class Notice {
  readonly element = h("div", { role: "status" });

  show({ title, text, tone }: Note, ...extras: Child[]): void {
    this.element.className = `note lot-notice ${tone ?? ""}`;
    fill(this.element, h("strong", {}, title), h("p", {}, text), ...extras);
  }
}
