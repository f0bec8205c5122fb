import { h } from "./dom";
import { steersByKeys } from "./focus";

const DELAY_MS = 450;
const GAP = 8;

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
    const box = owner.getBoundingClientRect();
    const left = Math.min(box.left + (box.width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth - GAP);
    tip.style.left = `${Math.max(GAP, left)}px`;
    tip.style.top = `${box.top > innerHeight / 4 ? box.top - tip.offsetHeight - GAP : box.bottom + GAP}px`;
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
