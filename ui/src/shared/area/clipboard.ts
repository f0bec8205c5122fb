// The area that was copied last. It outlives the level, so it can be pasted into another design, level or draft.
//
// Ctrl+V also pastes level codes. So a copy puts a line of text on the system's clipboard, and Ctrl+V means the area
// for as long as that line is there.

import { signal } from "@preact/signals-core";
import type { LevelClip } from "../../backend/generated";
import { h, topDialog } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { chord, isTaken } from "../../kit/shortcuts";
import { say } from "../../kit/words";

/** An empty clipboard causes no paste event. */
const LONGEST_WAIT_MS = 300;

export const copied = signal<LevelClip>();
let hasClaimedClipboard = false;

/** To be called during the click or the key press, or the system refuses. */
export function claimClipboard(): void {
  hasClaimedClipboard = false;
  navigator.clipboard?.writeText(say("area-on-clipboard")).then(
    () => {
      hasClaimedClipboard = true;
    },
    () => {},
  );
}

function meansArea(text: string): boolean {
  if (text === "" || text === say("area-on-clipboard")) return true;
  return !hasClaimedClipboard && !text.includes("GW1(");
}

/** The page never reads the clipboard. It lets the key press under way paste into a hidden field. */
function catchPaste(): Promise<string> {
  const focused = document.activeElement;
  const field = h("textarea", { class: "spoken", tabindex: -1, "aria-hidden": "true" });
  document.body.append(field);
  field.focus();
  return new Promise<string>((resolve) => {
    field.addEventListener("paste", (event) => {
      // The text would go on into whichever field has the focus by then.
      event.preventDefault();
      resolve(event.clipboardData?.getData("text/plain") ?? "");
    });
    setTimeout(resolve, LONGEST_WAIT_MS, "");
  }).finally(() => {
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
  });
}

/** Takes Ctrl+V over once an area has been copied. */
export function onPaste(pasteArea: () => void, pasteText: (text: string) => void, signal: AbortSignal): void {
  const listener = async (event: KeyboardEvent): Promise<void> => {
    if (!copied.value || !KEYS.paste.includes(chord(event)) || isTaken(event) || topDialog()) return;
    event.stopPropagation();
    const text = await catchPaste();
    if (signal.aborted) return;
    if (meansArea(text)) pasteArea();
    else pasteText(text);
  };
  addEventListener("keydown", (event) => void listener(event), { signal, capture: true });
}
