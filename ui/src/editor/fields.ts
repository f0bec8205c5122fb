import { button } from "../shell/controls";
import { h } from "../shell/dom";
import { type Field, textField } from "../shell/field";
import { icon } from "../shell/icons";

export interface NumberOptions {
  label: string;
  step?: number;
  least?: number;
  most?: number;
  tip?: string;
}

/** A number as people type it, such as `$12,000` or `0,5`. */
export function readNumber(text: string): number | undefined {
  const plain = text.replace(/[$\s]/g, "");
  const digits = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain)
    ? plain.replaceAll(",", "")
    : plain.replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : undefined;
}

/**
 * A labelled number with a button on each side. `change` gets a function from the old value to the new. The
 * buttons stop at the bounds; a typed number is passed on as it is, so that Rust can say what is wrong with it.
 */
export function numberField(
  { label, step = 1, least = 0, most = Infinity, tip }: NumberOptions,
  change: (next: (value: number) => number) => void,
): Field<number> {
  const text = textField(label, (typed) => change((value) => readNumber(typed) ?? value));
  const stepper = (word: string, by: number): HTMLButtonElement =>
    button({ label: `${word}: ${label}`, content: [icon(by < 0 ? "minus" : "plus")] }, () =>
      change((value) => Math.min(most, Math.max(least, value + by))),
    );
  const [less, more] = [stepper("Less", -step), stepper("More", step)];
  return {
    element: h(
      "div",
      { class: "row editor-number" },
      h("span", { "data-tip": tip }, label),
      h("div", { class: "stepper" }, less, text.element, more),
    ),
    show: (value) => {
      text.show(value.toLocaleString("en-US"));
      [less.disabled, more.disabled] = [value <= least, value >= most];
    },
  };
}

/** Rust takes whole numbers of this size, and refuses with a reason those that are too large for the level. */
export function whole(value: number, most = 2 ** 31 - 1): number {
  return Math.max(0, Math.min(most, Math.round(value)));
}

export interface Size {
  rows: number;
  columns: number;
}

export function sizeFields(most: number, resize: (next: (size: Size) => Size) => void): Field<Size> {
  const field = (label: string, key: keyof Size): Field<number> =>
    numberField({ label, least: 1, most }, (next) =>
      resize((size) => ({ rows: size.rows, columns: size.columns, [key]: whole(next(size[key])) })),
    );
  const [rows, columns] = [field("Rows", "rows"), field("Columns", "columns")];
  return {
    element: h("div", { class: "stack" }, rows.element, columns.element),
    show: (size) => {
      rows.show(size.rows);
      columns.show(size.columns);
    },
  };
}
