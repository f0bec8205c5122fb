// Copying and pasting level codes.

import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { showDialog } from "../../kit/dialog";
import { h, topDialog } from "../../kit/dom";
import { showFault } from "../../kit/faults";
import { KEYS } from "../../kit/keymap";
import { chord } from "../../kit/shortcuts";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";
import type { Go } from "../screen";

function codeField(): HTMLTextAreaElement {
  return h("textarea", { class: "code", rows: 6, spellcheck: "false", "aria-label": say("code-field") });
}

export async function copyCode(code: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    toast(say("code-copied"));
  } catch {
    const field = Object.assign(codeField(), { value: code, readOnly: true });
    showDialog(say("code-copy"), [h("p", {}, say("code-copy-advice")), field]);
    field.select();
  }
}

/** The page never reads the clipboard: it gets only what the player pastes, or has just `pasted`. */
export function askForCode(go: Go, pasted = ""): void {
  const field = codeField();
  field.value = pasted;
  field.placeholder = "GW1(…)";
  const open = button({ ...labelled("code-open"), look: "primary" }, () =>
    go(() => sharing.openPasted(field.value)).catch((reason) => showFault(reason, say("code-unusable"))),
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
