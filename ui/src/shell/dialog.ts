import { button } from "./controls";
import { type Child, h } from "./dom";

/** Opens a dialog over the game. Escape closes it, and so does each of its buttons. */
export function showDialog(title: string, body: Child[], buttons?: HTMLButtonElement[]): HTMLDialogElement {
  const choices = h(
    "div",
    { class: "choices" },
    ...(buttons ?? [button({ label: "OK", look: "primary" }, () => {})]),
  );
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("h2", {}, title),
    h("div", { class: "body" }, ...body),
    choices,
  );
  choices.addEventListener("click", ({ target }) => target !== choices && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
