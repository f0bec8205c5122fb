import { KEYS } from "./keymap";
import { within } from "./lifetime";
import { chord } from "./shortcuts";

export interface SidewaysDrag {
  /** `by` is how far the pointer is to the right of where it was pressed, in CSS pixels. */
  move(by: number): void;
  end(): void;
  cancel(): void;
}

/** Lets the mouse drag `element` left and right. Escape gives the drag up. */
export function dragSideways(
  element: HTMLElement,
  begin: (press: PointerEvent) => SidewaysDrag | undefined,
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
    const release = ({ clientX }: PointerEvent): void => {
      drag.move(clientX - press.clientX);
      finish = drag.end;
      held.abort();
    };
    const giveUp = (event: KeyboardEvent): void => {
      if (!KEYS.cancel.includes(chord(event))) return;
      event.preventDefault();
      held.abort();
    };
    addEventListener("pointermove", ({ clientX }) => drag.move(clientX - press.clientX), options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", () => held.abort(), options);
    addEventListener("keydown", giveUp, options);
  });
}
