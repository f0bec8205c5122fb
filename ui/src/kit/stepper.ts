import { button } from "./controls";
import { h } from "./dom";
import { type Field, textField } from "./field";
import { figure } from "./format";
import { icon } from "./icons";
import { type Label, say } from "./words";

export interface StepperOptions extends Label {
  step?: number;
  least?: number;
  most?: number;
  unit?: string;
}

/** Gets a function from the old value to the new, since the old one may change before its turn comes. */
export type Change = (next: (value: number) => number) => void;

/**
 * A number as people type it, such as `$12,000` or `0,5`. A point or a comma parts thousands only where the language
 * writes them so.
 */
export function readNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").replace(/[$\s]/g, "").replace("。", ".");
  const mark = /[.,]/.exec(figure(1_000_000))?.[0];
  const isGrouped = mark && new RegExp(`^[1-9]\\d{0,2}([${mark}]\\d{3})+([^${mark}\\d]\\d*)?$`).test(plain);
  const digits = (isGrouped ? plain.replaceAll(mark, "") : plain).replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : undefined;
}

/**
 * A number with a button on each side, which the up and down keys press too. The buttons stop at the bounds. A typed
 * number is passed on as it is, so that Rust can say what is wrong with it.
 */
export function stepper(
  { id, label, step = 1, least = 0, most = Infinity, unit }: StepperOptions,
  change: Change,
): Field<number> {
  const text = textField({ id, label }, (typed) =>
    change((value) => readNumber(typed.replace(unit ?? "", "")) ?? value),
  );
  const stepButton = (by: number): HTMLButtonElement =>
    button(
      {
        label: say(by < 0 ? "stepper-less" : "stepper-more", { field: label }),
        content: [icon(by < 0 ? "minus" : "plus")],
      },
      () => change((value) => Math.min(most, Math.max(least, value + by))),
    );
  const [less, more] = [stepButton(-step), stepButton(step)];
  // The field is the one stop for Tab.
  less.tabIndex = more.tabIndex = -1;
  text.element.addEventListener("keydown", (event) => {
    const pressed = { ArrowDown: less, ArrowUp: more }[event.key];
    if (!pressed) return;
    event.preventDefault();
    // Leaving the field commits what has been typed, and the step goes on from that.
    text.element.blur();
    text.element.focus();
    pressed.click();
  });
  const unitName = unit ? h("span", {}, unit) : undefined;
  unitName?.addEventListener("click", () => {
    text.element.focus();
    text.element.select();
  });
  return {
    element: h("div", { class: "stepper" }, less, text.element, unitName, more),
    show: (value) => {
      text.show(figure(value));
      [less.disabled, more.disabled] = [value <= least, value >= most];
    },
  };
}
