import { h } from "./dom";
import { steersByKeys } from "./focus";

const DELAY_MS = 450;
const GAP = 8;

/** Beside the side panel, whose controls lie too close for a tip to go between them. Elsewhere, above or below. */
function placeFor(
  owner: HTMLElement,
  { offsetWidth, offsetHeight }: HTMLElement,
): { left: number; top: number } {
  const box = owner.getBoundingClientRect();
  const side = owner.closest("body > aside")?.getBoundingClientRect();
  if (side) return { left: side.left - offsetWidth - GAP, top: box.top + (box.height - offsetHeight) / 2 };
  return {
    left: Math.min(box.left + (box.width - offsetWidth) / 2, innerWidth - offsetWidth - GAP),
    top: box.top > innerHeight / 4 ? box.top - offsetHeight - GAP : box.bottom + GAP,
  };
}

/** Shows the `data-tip` of whatever the pointer rests on, or the keyboard's focus. */
export function listenForTooltips(): void {
  const tip = h("div", { class: "tooltip", role: "tooltip" });
  let timer = 0;
  const hide = (): void => {
    clearTimeout(timer);
    tip.remove();
  };
  const show = (owner: HTMLElement): void => {
    if (!owner.isConnected) return;
    tip.textContent = owner.dataset.tip ?? "";
    (owner.closest("dialog") ?? document.body).append(tip);
    const { left, top } = placeFor(owner, tip);
    tip.style.left = `${Math.max(GAP, left)}px`;
    tip.style.top = `${Math.max(GAP, top)}px`;
  };
  const attend = ({ target }: Event): void => {
    hide();
    const owner = target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null;
    if (owner) timer = window.setTimeout(show, DELAY_MS, owner);
  };
  addEventListener("pointerover", attend);
  addEventListener("focusin", (event) => steersByKeys() && attend(event));
  for (const type of ["pointerout", "pointerdown", "keydown", "focusout"])
    addEventListener(type, hide, { capture: true });
}
