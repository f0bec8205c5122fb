import { button } from "../controls";
import { fill, h } from "../dom";
import { icon } from "../icons";
import { KEYS } from "../keymap";
import { play } from "./play";
import { isMuted, setSound, VOLUME_STEP, volume, volumeEvents } from "./volume";

/** Calls `show` now and after each change, until `element` has been taken off the page. */
function showVolume(element: HTMLElement, show: () => void): void {
  const listener = (): void =>
    element.isConnected ? show() : volumeEvents.removeEventListener("change", listener);
  volumeEvents.addEventListener("change", listener);
  show();
}

export function muteButton(): HTMLButtonElement {
  const element = button({ label: "Mute", look: "quiet", tip: "Sound on or off", keys: KEYS.mute }, () => {
    setSound("muted", !isMuted());
    play("sign");
  });
  showVolume(element, () => {
    element.ariaLabel = isMuted() ? "Unmute" : "Mute";
    fill(element, icon(isMuted() ? "muted" : "sound"));
  });
  return element;
}

/** Mute, and a slider for the volume that plays a sample as it moves. */
export function soundControls(): HTMLElement {
  const slider = h("input", { type: "range", min: 0, max: 100, step: VOLUME_STEP, "aria-label": "Volume" });
  const figure = h("small");
  slider.addEventListener("input", () => {
    setSound("volume", slider.valueAsNumber);
    setSound("muted", false);
    play("sign");
  });
  const element = h("div", { class: "sound-controls" }, muteButton(), slider, figure);
  showVolume(element, () => {
    slider.valueAsNumber = volume();
    figure.textContent = isMuted() ? "Off" : `${volume()}%`;
  });
  return element;
}
