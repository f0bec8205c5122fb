import { h } from "../../kit/dom";
import type { Field } from "../../kit/field";
import { type Change, type StepperOptions, stepper } from "../../kit/stepper";
import { labelled } from "../../kit/words";

/** A stepper in a row with its label. */
export function numberField(options: StepperOptions, change: Change): Field<number> {
  const { element, show } = stepper(options, change);
  const label = h("span", { "data-tip": options.tip }, options.label);
  return { element: h("div", { class: "row editor-number" }, label, element), show };
}

/** Rust takes whole numbers of this size, and refuses with a reason those that are too large for the level. */
export function whole(value: number, most = 2 ** 31 - 1): number {
  return Math.max(0, Math.min(most, Math.round(value)));
}

/** For money and seeds. */
export function large(value: number): number {
  return whole(value, Number.MAX_SAFE_INTEGER);
}

export function chooser<Word extends string>(
  words: Word[],
  nameOf: (word: Word) => string,
  choose: (word: Word) => unknown,
): HTMLSelectElement {
  const select = h("select", {}, ...words.map((word) => h("option", { value: word }, nameOf(word))));
  select.addEventListener("change", () => {
    const word = words[select.selectedIndex];
    if (word) choose(word);
  });
  return select;
}

export interface Size {
  rows: number;
  columns: number;
}

export function sizeFields(most: number, resize: (next: (size: Size) => Size) => void): Field<Size> {
  const field = (key: keyof Size): Field<number> =>
    numberField({ ...labelled(`size-${key}`), least: 1, most }, (next) =>
      resize((size) => ({ rows: size.rows, columns: size.columns, [key]: whole(next(size[key])) })),
    );
  const [rows, columns] = [field("rows"), field("columns")];
  return {
    element: h("div", { class: "stack" }, rows.element, columns.element),
    show: (size) => {
      rows.show(size.rows);
      columns.show(size.columns);
    },
  };
}
