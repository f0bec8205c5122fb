import { KEYS } from "./keymap";
import { within } from "./lifetime";
import { chord } from "./shortcuts";

export interface Drag {
  /** `by` is how far the pointer is to the right of, or below, where it was pressed, in CSS pixels. */
  move(by: number): void;
  end(): void;
  cancel(): void;
}

type Begin = (press: PointerEvent) => Drag | undefined;

/** Lets the mouse drag `element` left and right. Escape gives the drag up. */
export function dragSideways(element: HTMLElement, begin: Begin, closed: AbortSignal): void {
  dragAlong("clientX", element, begin, closed);
}

export function dragUpAndDown(element: HTMLElement, begin: Begin, closed: AbortSignal): void {
  dragAlong("clientY", element, begin, closed);
}

function dragAlong(
  axis: "clientX" | "clientY",
  element: HTMLElement,
  begin: Begin,
  closed: AbortSignal,
): void {
  element.addEventListener("pointerdown", (press) => {
    const drag = press.button === 0 ? begin(press) : undefined;
    if (!drag) return;
    press.stopPropagation();
    element.setPointerCapture(press.pointerId);
    element.classList.add("dragged");
    const held = within(closed);
    const options = { signal: held.signal, capture: true };
    let finish = drag.cancel;
    held.signal.addEventListener("abort", () => {
      element.classList.remove("dragged");
      finish();
    });
    const release = (event: PointerEvent): void => {
      drag.move(event[axis] - press[axis]);
      finish = drag.end;
      held.abort();
    };
    const giveUp = (event: KeyboardEvent): void => {
      if (!KEYS.cancel.includes(chord(event))) return;
      event.preventDefault();
      held.abort();
    };
    addEventListener("pointermove", (event) => drag.move(event[axis] - press[axis]), options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", () => held.abort(), options);
    addEventListener("keydown", giveUp, options);
  });
}
