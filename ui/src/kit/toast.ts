import { h } from "./dom";
import { play } from "./sound/play";

const SHOWN_MS = 4000;

/** A short message over the board. It replaces the last one, and goes by itself. */
export function toast(message: string, tone: "plain" | "bad" = "plain"): void {
  if (tone === "bad") play("refuse");
  document.querySelector(".toast")?.remove();
  const element = h("div", { class: `toast ${tone}`, role: "alert" }, message);
  document.querySelector(".overlay")?.append(element);
  const shown = new AbortController();
  const remove = (): void => {
    element.remove();
    shown.abort();
  };
  setTimeout(remove, SHOWN_MS);
  // A refusal is about things as they were, and the player's next action may change them.
  for (const type of tone === "bad" ? ["pointerdown", "keydown"] : [])
    addEventListener(type, remove, { signal: shown.signal, capture: true });
}
