import { type Child, h } from "./dom";
import { type Field, textField } from "./field";
import { type IconName, icon } from "./icons";
import { type Keys, keyNames } from "./keymap";

export interface ButtonOptions {
  label: string;
  icon?: IconName;
  /** Shown in place of the icon and the label. */
  content?: Child[];
  /** A quiet button shows only its icon. */
  look?: "primary" | "quiet" | "tool" | "chip";
  tip?: string;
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
      "aria-keyshortcuts": keys?.join(" "),
      "data-tip": tip && keys ? `${tip} (${keyNames(keys)[0]})` : tip,
    },
    ...(options.content ?? [options.icon && icon(options.icon), look !== "quiet" && h("span", {}, label)]),
  );
  element.addEventListener("click", (event) => {
    // After a click with the mouse, Space should not press this button again.
    if (event.detail > 0) element.blur();
    void action();
  });
  return element;
}

export function setPressed(element: HTMLElement, pressed: boolean): void {
  element.setAttribute("aria-pressed", `${pressed}`);
}

/** A number of seconds with a button on each side. `change` gets a function from the old value to the new. */
export function stepper(
  label: string,
  [min, max]: [number, number],
  change: (next: (value: number) => number) => void,
): Field<number> {
  const set = (next: (value: number) => number): void =>
    change((value) => Math.min(max, Math.max(min, next(value))));
  const field = textField(label, (text) => {
    const typed = Number.parseFloat(text.replace(",", "."));
    set((value) => (Number.isNaN(typed) ? value : typed));
  });
  const element = h(
    "div",
    { class: "stepper" },
    button({ label: `Less: ${label}`, content: [icon("minus")] }, () => set((value) => value - 1)),
    field.element,
    h("span", {}, "s"),
    button({ label: `More: ${label}`, content: [icon("plus")] }, () => set((value) => value + 1)),
  );
  return { element, show: (value) => field.show(`${value}`) };
}
