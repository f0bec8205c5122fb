import type { Card } from "../../backend/generated";
import { clamp } from "../../board/geometry";
import { fill, h } from "../../kit/dom";
import { steersByKeys } from "../../kit/focus";
import { type CardOptions, cardContent, forgetCards } from "./cards";

/** In CSS pixels: from the stop, and from the edges of the page. */
const GAP = 10;
/** A pointer that only passes over a level fetches no picture. */
const DELAY_MS = 70;

/** The card of the level that the player points at on the map, or has gone to by keyboard. */
export class Preview {
  private readonly element = h("div", { class: "card preview", "aria-hidden": "true" });
  private timer = 0;

  constructor(private readonly page: HTMLElement) {}

  follow(stop: HTMLElement, card: Card, options: CardOptions): void {
    const attend = (): void => {
      this.hide();
      this.timer = window.setTimeout(() => this.show(stop, card, options), DELAY_MS);
    };
    stop.addEventListener("pointerenter", attend);
    stop.addEventListener("focus", () => steersByKeys() && attend());
    for (const type of ["pointerleave", "blur"]) stop.addEventListener(type, () => this.hide());
  }

  private hide(): void {
    clearTimeout(this.timer);
    forgetCards(this.element);
    this.element.remove();
  }

  /** Above the stop, or below it where there is no room. */
  private show(stop: HTMLElement, card: Card, options: CardOptions): void {
    const { element, page } = this;
    if (!page.isConnected) return;
    fill(element, ...cardContent(card, options));
    element.classList.toggle("next", options.isNext === true);
    page.append(element);
    const [box, room] = [stop.getBoundingClientRect(), page.getBoundingClientRect()];
    const { offsetWidth: width, offsetHeight: height } = element;
    const [left, above] = [box.left + (box.width - width) / 2 - room.left, box.top - GAP - height - room.top];
    element.style.left = `${clamp(left, GAP, room.width - width - GAP)}px`;
    element.style.top = `${above >= GAP ? above : box.bottom + GAP - room.top}px`;
  }
}
