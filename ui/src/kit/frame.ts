import { discardChildren, h } from "./dom";
import { listenForFocusKeys } from "./focus";
import { listenForShortcuts } from "./shortcuts";
import { listenForTooltips } from "./tooltips";
import { say } from "./words";

/** The parts of the window that a screen fills. */
export class Frame {
  /** Top left. It stays from one screen to the next. */
  readonly navigation = h("nav");
  readonly title = h("h1");
  /** Top right. */
  readonly status = h("div", { class: "status" });
  /** The far right of the header. It stays from one screen to the next. */
  readonly utilities = h("div", { class: "utilities" });
  /** Holds the canvas. */
  readonly board = h("div", { class: "board", tabindex: 0, role: "application", "aria-label": say("board") });
  /** Lies over the board, and lets the pointer through between its children. */
  readonly overlay = h("div", { class: "overlay" });
  /** Under the board. It takes no room while it is empty. */
  readonly drawer = h("section", { class: "drawer" });
  readonly side = h("aside");
  readonly bar = h("footer");

  constructor(parent: HTMLElement) {
    const header = h("header", {}, this.navigation, this.title, this.status, this.utilities);
    const regions = [header, h("main", {}, this.board, this.overlay), this.drawer, this.side, this.bar];
    parent.append(...regions);
    listenForShortcuts();
    listenForFocusKeys(regions);
    listenForTooltips();
  }

  clear(): void {
    for (const part of [this.title, this.status, this.overlay, this.side, this.bar]) discardChildren(part);
  }
}
