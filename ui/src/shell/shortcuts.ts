import { h } from "./dom";
import { type Keys, keyNames } from "./keymap";

type Press = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

/** A key press as the keymap names it, such as "Ctrl+Shift+Z". Shift is part of a symbol like "+" already. */
export function chord({ key, ctrlKey, metaKey, shiftKey, altKey }: Press): string {
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  const shifted = shiftKey && /^[A-Z]/.test(name);
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shifted ? "Shift+" : ""}${name}`;
}

/** Whether something else has acted on a key press, or the element that has the focus needs it for itself. */
export function isTaken(event: KeyboardEvent): boolean {
  const { target, key } = event;
  if (event.defaultPrevented) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, input[type=text]")) return !/^(Escape|F\d+)$/.test(key);
  if (target.matches("input[type=range]")) return /^(ArrowLeft|ArrowRight|Home|End)$/.test(key);
  return target.matches("button, input") && [" ", "Enter"].includes(key);
}

/** Makes a key press click the button that lists it. Behind an open dialog nothing is pressed. */
export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (isTaken(event)) return;
    const pressed = chord(event);
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const found = [...scope.querySelectorAll<HTMLButtonElement>("button[aria-keyshortcuts]:enabled")].find(
      (button) =>
        button.offsetParent && button.getAttribute("aria-keyshortcuts")?.split(" ").includes(pressed),
    );
    if (!found) return;
    event.preventDefault();
    found.click();
  });
}

/** A shortcut that has no button. It gives way to those that have one, and to dialogs. */
export function onKeys(keys: Keys, act: (event: KeyboardEvent) => unknown, signal?: AbortSignal): void {
  const listener = (event: KeyboardEvent): void => {
    if (!keys.includes(chord(event)) || isTaken(event) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    void act(event);
  };
  addEventListener("keydown", listener, { signal });
}

/** A key cap for each of the keys. */
export function keyCaps(keys: Keys): HTMLElement[] {
  return keyNames(keys).map((name) => h("kbd", {}, name));
}
