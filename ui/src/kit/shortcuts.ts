import { h, topDialog } from "./dom";
import { KEYS, type Keys, keyNames } from "./keymap";

type Press = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

const OTHER_ALPHABET = /[^\p{Script=Latin}\p{Script=Common}]/u;
/** The keymap's keys without their modifiers. */
const NAMED = new Set(Object.values(KEYS).flatMap((keys) => keys.map((it) => it.replace(/^(\w+\+)+/, ""))));

/**
 * What a key writes, unless the keymap can't mean that: a letter of another alphabet, or the "é" that a French
 * keyboard has under the 2. Such a key counts as the one in its place on an American keyboard.
 */
function keyName({ key, code, shiftKey }: Press): string {
  if (key.length > 1 || NAMED.has(key)) return key;
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !shiftKey) return digit;
  if (code === "Comma" && OTHER_ALPHABET.test(key)) return ",";
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter && OTHER_ALPHABET.test(key)) return letter;
  return key === " " ? "Space" : key.toUpperCase();
}

/** A key press as the keymap names it, such as "Ctrl+Shift+Z". Shift is part of a symbol like "+" already. */
export function chord(press: Press): string {
  const { ctrlKey, metaKey, shiftKey, altKey } = press;
  const name = keyName(press);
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
  if (target.matches("select")) return /^(Arrow\w+|Home|End|Enter| )$/.test(key);
  return target.matches("button, input") && [" ", "Enter"].includes(key);
}

/** Makes a key press click the button that lists it. Behind an open dialog nothing is pressed. */
export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (isTaken(event)) return;
    const pressed = chord(event);
    const scope = topDialog() ?? document;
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
    if (!keys.includes(chord(event)) || isTaken(event) || topDialog()) return;
    event.preventDefault();
    void act(event);
  };
  addEventListener("keydown", listener, { signal });
}

/** A key cap for each of the keys. */
export function keyCaps(keys: Keys): HTMLElement[] {
  return keyNames(keys).map((name) => h("kbd", {}, name));
}
