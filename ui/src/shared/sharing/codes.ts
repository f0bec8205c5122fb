// Copying and pasting level codes.

import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h, topDialog } from "../../kit/dom";
import { showFault } from "../../kit/faults";
import { KEYS } from "../../kit/keymap";
import { chord } from "../../kit/shortcuts";
import { toast } from "../../kit/toast";
import { type Label, labelled, say } from "../../kit/words";
import type { Go } from "../screen";

function codeField(): HTMLTextAreaElement {
  return h("textarea", { class: "code", rows: 6, spellcheck: "false", "aria-label": say("code-field") });
}

export function copyCode(code: string | Promise<string>): Promise<void> {
  return copyText(code, say("code-copied"), say("code-copy"));
}

/**
 * To be called during a click, which is when the clipboard can be claimed. The text may follow later. `title` is that
 * of the dialog which shows it if the clipboard can't be reached.
 */
export async function copyText(
  text: string | Promise<string>,
  done: string,
  title = say("text-copy"),
): Promise<void> {
  const blob = Promise.resolve(text).then((text) => new Blob([text], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    toast(done);
  } catch {
    const field = Object.assign(codeField(), { value: await text, readOnly: true });
    showDialog(title, [h("p", {}, say("code-copy-advice")), field]);
    field.select();
  }
}

export function askForCode(go: Go, pasted = ""): void {
  askForText(labelled("code-open"), (text) => go(() => sharing.openPasted(text)), pasted);
}

/** The page never reads the clipboard: it gets only what the player pastes, or has just `pasted`. */
export function askForText(action: Label, take: (text: string) => Promise<void>, pasted = ""): void {
  const field = codeField();
  field.value = pasted;
  field.placeholder = "GW1(…)";
  const open = button({ ...action, look: "primary" }, () =>
    take(field.value).catch((reason) => showFault(reason, say("code-unusable"))),
  );
  open.disabled = pasted.trim() === "";
  field.addEventListener("input", () => {
    open.disabled = field.value.trim() === "";
  });
  field.addEventListener("keydown", (event) => {
    if (chord(event) !== "Enter") return;
    event.preventDefault();
    open.click();
  });
  const advice = h("p", {}, say("code-paste-advice"));
  showDialog(say("code-paste"), [advice, field], [button(labelled("cancel"), () => {}), open]);
  field.focus();
}

/** Ctrl+V, in `menu` or else outside all dialogs, asks for a code in time for the same key press to paste it. */
export function listenForPaste(go: Go, menu?: HTMLDialogElement): void {
  const listener: HTMLElement = menu ?? document.body;
  listener.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
    if (KEYS.paste.includes(chord(event)) && !isTyping && topDialog() === menu) askForCode(go);
  });
}
