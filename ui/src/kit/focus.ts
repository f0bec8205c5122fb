// Where the keyboard's focus goes, and whether the player steers by it at all.

import { signal } from "@preact/signals-core";
import { type Child, fill, h } from "./dom";
import { KEYS } from "./keymap";
import { chord, isTaken, onKeys } from "./shortcuts";

const CONTROLS = "button:enabled, input:enabled, select, textarea, [tabindex='0']";
/** How much further away a control counts for being to the side of the way that an arrow points. */
const DETOUR = 3;

const isSteeringByKeys = signal(false);

/** True from a key that moves the focus or a cursor until the next click. A mere shortcut doesn't count. */
export function steersByKeys(): boolean {
  return isSteeringByKeys.value;
}

export function steerByKeys(byKeys = true): void {
  if (byKeys === steersByKeys()) return;
  document.documentElement.classList.toggle("by-keys", byKeys);
  isSteeringByKeys.value = byKeys;
}

/** The item after `current` or before it, going round. With no current one, the first or the last. */
export function following<Item>(
  items: readonly Item[],
  current: Item | undefined,
  by: 1 | -1,
): Item | undefined {
  const at = current === undefined ? -1 : items.indexOf(current);
  return items.at(by > 0 ? (at + 1) % items.length : Math.max(0, at) - 1);
}

function controlsIn(region: Element): HTMLElement[] {
  return [...region.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) => control.offsetParent);
}

/**
 * A control that was worked with the mouse would keep Space, Enter or the arrows from their shortcuts. Only a text
 * field needs them, and a dialog needs the focus for its own keys.
 */
function leaveClickedControl(): void {
  const focused = document.activeElement;
  if (steersByKeys() || !(focused instanceof HTMLElement) || focused.closest("dialog")) return;
  if (focused.matches("button, input:not([type=text])")) focused.blur();
}

/** Watches how the player steers, and lets F6 go from one of the window's `regions` to the next. */
export function listenForFocusKeys(regions: HTMLElement[]): void {
  addEventListener("pointerdown", () => steerByKeys(false), { capture: true });
  addEventListener("pointerup", () => {
    leaveClickedControl();
    // A label hands the focus to its control only after the click.
    setTimeout(leaveClickedControl);
  });
  addEventListener("keydown", ({ key }) => key === "Tab" && steerByKeys());
  onKeys([...KEYS.nextRegion, ...KEYS.previousRegion], ({ shiftKey }) => {
    const stops = regions.filter((region) => controlsIn(region).length > 0);
    const current = stops.find((region) => region.contains(document.activeElement));
    const region = following(stops, current, shiftKey ? -1 : 1);
    steerByKeys();
    if (region) controlsIn(region)[0]?.focus();
  });
}

/** How far `to` lies from `from` the way that an arrow key points. It is infinite for what lies any other way. */
export function distanceToward(key: string, from: DOMRect, to: DOMRect): number {
  const gaps: Record<string, number> = {
    ArrowUp: from.top - to.bottom,
    ArrowRight: to.left - from.right,
    ArrowDown: to.top - from.bottom,
    ArrowLeft: from.left - to.right,
  };
  const isAcross = key === "ArrowLeft" || key === "ArrowRight";
  const [start, end] = isAcross ? (["top", "bottom"] as const) : (["left", "right"] as const);
  const aside = Math.max(0, to[start] - from[end], from[start] - to[end]);
  const ahead = gaps[key] ?? -Infinity;
  // Of several that are straight ahead, the one that lines up best wins.
  return ahead < -1 ? Infinity : ahead + DETOUR * aside + Math.abs(to[start] - from[start]) / 100;
}

/** Lets the arrow keys go from control to control as they are laid out. */
export function moveFocusByArrows(container: HTMLElement): void {
  container.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!KEYS.move.includes(chord(event)) || isTaken(event) || !(target instanceof HTMLElement)) return;
    // Text that has the focus has it in order to be scrolled.
    if (target.matches("div[tabindex='0']") && /Up|Down/.test(key)) return;
    const controls = controlsIn(container);
    const from = target.getBoundingClientRect();
    const distances = controls.map((control) => distanceToward(key, from, control.getBoundingClientRect()));
    const least = Math.min(...distances);
    const nearest = least === Infinity ? undefined : controls[distances.indexOf(least)];
    const next = controls.includes(target) ? nearest : (controlsIn(target)[0] ?? controls[0]);
    if (!next) return;
    event.preventDefault();
    steerByKeys();
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  });
}

/** Like `fill`, but a focus among the old children goes to the new control with its `data-id`, or else to the first. */
export function refill(element: HTMLElement, ...children: Child[]): void {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, ...children);
  if (!focused || focused === element) return;
  const controls = controlsIn(element);
  const id = focused.getAttribute("data-id");
  (controls.find(({ dataset }) => dataset.id === id) ?? controls[0])?.focus();
}

/** A line that only screen readers get. They read it out whenever its text changes. */
export function spokenLine(): HTMLElement {
  return h("p", { class: "spoken", role: "status" });
}
