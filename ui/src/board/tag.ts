import { h } from "../kit/dom";
import { clamp, type Point } from "./geometry";
import type { Viewport } from "./viewport";

/** A label that follows a drag, with its price or the reason why it can't be made. */
export class Tag {
  readonly element = h("div", { class: "price-tag", hidden: true });

  constructor(private readonly view: Viewport) {}

  /** With no text, it hides. */
  show(text: string, tone: "plain" | "bad" = "plain"): void {
    this.element.textContent = text;
    this.element.classList.toggle("bad", tone === "bad");
    this.element.hidden = text === "";
  }

  /** Above a point of the board, on the side that has more room, and never off the screen. */
  moveTo(point: Point): void {
    const { width, height } = this.view;
    const { x, y } = this.view.toScreen(point);
    const side = x > width / 2 ? "-100% - 0.75rem" : "0.75rem";
    this.element.style.translate = `calc(${clamp(x, 0, width)}px + ${side}) max(0.25rem, ${Math.min(y, height)}px - 2.5rem)`;
  }
}
