import type { Keep } from "../../backend/generated";
import { button } from "../../kit/controls";
import { h, setText } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { KEYS } from "../../kit/keymap";
import { play } from "../../kit/sound/play";
import { follow } from "../../kit/state";
import { labelled, say } from "../../kit/words";

/** Swaps the side that traffic keeps to on new streets and roundabouts. */
export function keepButton(keep: () => Keep, choose: (keep: Keep) => void, closed: AbortSignal): HTMLElement {
  const name = h("span");
  const content = [icon("swap"), name];
  const element = button({ ...labelled("keep-side"), content, look: "chip", keys: KEYS.swapSide }, () => {
    choose(keep() === "left" ? "right" : "left");
    play("pick");
  });
  follow(() => {
    setText(name, say(`keep-${keep()}`));
    element.setAttribute("aria-label", say(`keep-${keep()}`));
  }, closed);
  return element;
}
