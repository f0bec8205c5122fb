import { type Child, h } from "./dom";
import { type IconName, icon } from "./icons";
import { type Keys, keyNames } from "./keymap";
import type { Label } from "./words";
import { say } from "./words";

export interface ButtonOptions extends Label {
  icon?: IconName;
  /** Shown in place of the icon and the label. */
  content?: Child[];
  /** A quiet button shows only its icon, and a link stands in a sentence. */
  look?: "primary" | "quiet" | "tool" | "chip" | "link";
  /** Its shortcuts, which work while the button is on the page and enabled. */
  keys?: Keys;
}

export function button(options: ButtonOptions, action: () => unknown): HTMLButtonElement {
  const { label, look, keys } = options;
  const tip = options.tip ?? (look === "quiet" ? label : undefined);
  const element = h(
    "button",
    {
      type: "button",
      class: look,
      "aria-label": label,
      "data-id": options.id,
      "aria-keyshortcuts": keys?.join(" "),
      "data-tip": tip && keys ? say("tip-with-key", { tip, key: keyNames(keys)[0] ?? "" }) : tip,
    },
    ...(options.content ?? [options.icon && icon(options.icon), look !== "quiet" && h("span", {}, label)]),
  );
  element.addEventListener("click", () => void action());
  return element;
}

export function setPressed(element: HTMLElement, pressed: boolean): void {
  element.setAttribute("aria-pressed", `${pressed}`);
}
