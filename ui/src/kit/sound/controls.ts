import { button } from "../controls";
import { fill, h } from "../dom";
import { icon } from "../icons";
import { KEYS } from "../keymap";
import { setSetting } from "../settings";
import { follow } from "../state";
import { labelled, say } from "../words";
import { play } from "./play";
import { isMuted, VOLUME_STEP, volume } from "./volume";

export function muteButton(closed?: AbortSignal): HTMLButtonElement {
  const element = button({ ...labelled("mute"), look: "quiet", keys: KEYS.mute }, () => {
    setSetting("muted", !isMuted());
    play("sign");
  });
  follow(() => {
    element.ariaLabel = say(isMuted() ? "unmute" : "mute");
    fill(element, icon(isMuted() ? "muted" : "sound"));
  }, closed);
  return element;
}

/** Mute, and a slider for the volume that plays a sample as it moves. */
export function soundControls(closed: AbortSignal): HTMLElement {
  const slider = h("input", {
    type: "range",
    min: 0,
    max: 100,
    step: VOLUME_STEP,
    "aria-label": say("volume"),
  });
  const figure = h("small");
  slider.addEventListener("input", () => {
    setSetting("volume", slider.valueAsNumber);
    setSetting("muted", false);
    play("sign");
  });
  const element = h("div", { class: "sound-controls" }, muteButton(closed), slider, figure);
  follow(() => {
    slider.valueAsNumber = volume();
    figure.textContent = isMuted() ? say("volume-off") : say("volume-percent", { percent: volume() });
  }, closed);
  return element;
}
