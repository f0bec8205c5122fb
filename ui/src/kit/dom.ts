export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

function build<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/** Makes an element. Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Empties an element for good. A canvas would keep its pixels until it is collected, many levels later. */
export function discardChildren(element: Element): void {
  for (const canvas of element.querySelectorAll("canvas")) canvas.width = 0;
  element.replaceChildren();
}

/** Sets text only if it differs, for what is updated on every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Reports when the pointer or the keyboard's focus comes to an element, and when it goes. */
export function onAttention(element: HTMLElement, report: (has: boolean) => void): void {
  for (const type of ["pointerenter", "focusin"]) element.addEventListener(type, () => report(true));
  element.addEventListener("pointerleave", () => report(false));
  element.addEventListener("focusout", () => report(element.matches(":hover")));
}

/** The dialog that lies over all others, if any is open. */
export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}
