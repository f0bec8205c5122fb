type Press = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

/** A key press as buttons name it, such as "Ctrl+Shift+Z". Shift is part of a symbol like "+" already. */
export function chord({ key, ctrlKey, metaKey, shiftKey, altKey }: Press): string {
  const name = key === " " ? "Space" : key.length === 1 ? key.toUpperCase() : key;
  const shifted = shiftKey && /^[A-Z]/.test(name);
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${shifted ? "Shift+" : ""}${name}`;
}

/** Whether the element that has the focus needs this key for itself. */
function isTaken(target: EventTarget | null, pressed: string): boolean {
  if (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && target.type === "text")
  ) {
    return pressed !== "Escape";
  }
  if (target instanceof HTMLInputElement && target.type === "range") return /^(Arrow|Home|End)/.test(pressed);
  return target !== document.body && ["Space", "Enter"].includes(pressed);
}

/** Makes a key press click the button that lists it. Behind an open dialog nothing is pressed. */
export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const pressed = chord(event);
    if (event.defaultPrevented || isTaken(event.target, pressed)) return;
    const scope = document.querySelector("dialog[open]") ?? document;
    const found = [...scope.querySelectorAll<HTMLButtonElement>("button[aria-keyshortcuts]:enabled")].find(
      (button) =>
        button.offsetParent && button.getAttribute("aria-keyshortcuts")?.split(" ").includes(pressed),
    );
    if (!found) return;
    event.preventDefault();
    found.click();
  });
}
