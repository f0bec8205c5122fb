import { button } from "./controls";
import { type Child, h, topDialog } from "./dom";
import { moveFocusByArrows } from "./focus";
import { labelled } from "./words";

/** Puts a dialog on the page until it closes. */
export function showModal(dialog: HTMLDialogElement): void {
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Gives the focus to a part of a dialog: now, or else once the dialogs that lie over that one have closed. */
export function focusWhenOnTop(part: HTMLElement): void {
  const top = topDialog();
  if (top && !top.contains(part)) top.addEventListener("close", () => focusWhenOnTop(part), { once: true });
  else part.focus({ preventScroll: true });
}

/** Opens a dialog over the game. Escape closes it, and so does each of its buttons. */
export function showDialog(title: string, body: Child[], buttons?: HTMLButtonElement[]): HTMLDialogElement {
  const choices = h(
    "div",
    { class: "choices" },
    ...(buttons ?? [button({ ...labelled("ok"), look: "primary" }, () => {})]),
  );
  const text = h("div", { class: "body" }, ...body);
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title), text, choices);
  choices.addEventListener("click", ({ target }) => target !== choices && dialog.close());
  moveFocusByArrows(dialog);
  showModal(dialog);
  // Only what has the focus can be scrolled by keys.
  if (text.scrollHeight > text.clientHeight && !text.querySelector("button, input, textarea"))
    text.tabIndex = 0;
  return dialog;
}
