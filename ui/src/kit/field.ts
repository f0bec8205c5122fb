import { h } from "./dom";
import { KEYS } from "./keymap";
import { chord } from "./shortcuts";
import type { Label } from "./words";

export interface Field<Value, Shown = HTMLElement> {
  element: Shown;
  show(value: Value): void;
}

/** Has a text field commit what is being typed into it. */
export function commitTyping(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) focused.blur();
}

/** A line of text that is committed by Enter or by leaving it. Escape takes back what was typed. */
export function textField(
  { id, label }: Label,
  commit: (text: string) => void,
): Field<string, HTMLInputElement> {
  const input = h("input", { type: "text", "aria-label": label, "data-id": id, spellcheck: "false" });
  // The first click selects the whole value, so that typing replaces it.
  input.addEventListener("mousedown", (event) => {
    if (document.activeElement === input) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  return committing(input, commit);
}

/** Like {@link textField}, for several lines. Shift+Enter begins a new one. */
export function textArea(
  { id, label }: Label,
  commit: (text: string) => void,
): Field<string, HTMLTextAreaElement> {
  return committing(h("textarea", { "aria-label": label, "data-id": id }), commit);
}

function committing<Input extends HTMLElement & { value: string }>(
  input: Input,
  commit: (text: string) => void,
): Field<string, Input> {
  let [shown, isTyping] = ["", false];
  input.addEventListener("input", () => {
    isTyping = true;
  });
  input.addEventListener("blur", () => {
    if (isTyping) commit(input.value);
    isTyping = false;
  });
  input.addEventListener("keydown", (event) => {
    const isSave = [...KEYS.save, ...KEYS.saveAs].includes(chord(event));
    if (event.key === "Escape") [input.value, isTyping] = [shown, false];
    const isDone =
      event.key === "Enter" && !event.isComposing && !(event.shiftKey && input.matches("textarea"));
    if (isDone) event.preventDefault();
    if (isSave || isDone || event.key === "Escape") input.blur();
    // Shortcuts leave a text field's keys alone, but this one means the same everywhere.
    if (isSave) document.body.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  return {
    element: input,
    show: (text) => {
      shown = text;
      if (!isTyping) input.value = text;
    },
  };
}
