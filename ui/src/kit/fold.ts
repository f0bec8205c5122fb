// A section of the side panel that folds to its heading.

import type { Signal } from "@preact/signals-core";
import { type Child, h } from "./dom";
import { icon } from "./icons";
import { follow } from "./state";

/** Whether the player has opened or shut a section, by its name. */
export type FoldChoices = Signal<Record<string, boolean>>;

/** Decides whether a section is open. */
export interface Folding {
  /** Whether it is of use now. That counts until the player opens or shuts it. */
  matters(): boolean;
  choices: FoldChoices;
  closed: AbortSignal;
}

export interface FoldParts {
  /** The section's class, and its name among the choices. */
  name: string;
  heading: Child;
  /** Stands beside the heading, and stays when the section is shut. */
  beside?: Child[];
  body: Child[];
}

/** Not a `details`: its summary can't hold buttons, and would keep Space from its shortcut after a click. */
export function fold({ name, heading, beside = [], body }: FoldParts, folding: Folding): HTMLElement {
  const { matters, choices, closed } = folding;
  const toggle = h("button", { type: "button", class: "fold-toggle" }, icon("chevron"), heading);
  const content = h("div", { class: "fold-body" }, ...body);
  const isOpen = (): boolean => choices.value[name] ?? matters();
  toggle.addEventListener("click", () => {
    choices.value = { ...choices.value, [name]: !isOpen() };
    if (isOpen()) section.scrollIntoView({ block: "nearest" });
  });
  follow(() => {
    const open = isOpen();
    if (!open && content.matches(":focus-within")) toggle.focus();
    toggle.setAttribute("aria-expanded", `${open}`);
    content.hidden = !open;
  }, closed);
  const head = h("div", { class: "fold-head" }, h("h2", {}, toggle), ...beside);
  const section = h("section", { class: `fold ${name}` }, head, content);
  return section;
}
