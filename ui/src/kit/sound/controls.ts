import { batch } from "@preact/signals-core";
import { button } from "../controls";
import { fill, h } from "../dom";
import { icon } from "../icons";
import { KEYS } from "../keymap";
import { setSetting } from "../settings";
import { follow } from "../state";
import { labelled, say } from "../words";
import { play } from "./play";
import { isMuted, musicVolume, VOLUME_STEP, volume } from "./volume";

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

/** A slider and its figure. Moving it ends a mute. */
function volumeSlider(
  label: string,
  read: () => number,
  moved: (percent: number) => void,
  closed: AbortSignal,
): HTMLElement[] {
  const slider = h("input", { type: "range", min: 0, max: 100, step: VOLUME_STEP, "aria-label": label });
  const figure = h("small");
  slider.addEventListener("input", () => {
    const percent = slider.valueAsNumber;
    batch(() => {
      setSetting("muted", false);
      moved(percent);
    });
  });
  follow(() => {
    const percent = read();
    slider.valueAsNumber = percent;
    figure.textContent = isMuted() || percent === 0 ? say("volume-off") : say("volume-percent", { percent });
  }, closed);
  return [slider, figure];
}

/** Mute, and a slider for the effects that plays a sample as it moves. */
export function soundControls(closed: AbortSignal): HTMLElement {
  const moved = (percent: number): void => {
    setSetting("volume", percent);
    play("sign");
  };
  return h(
    "div",
    { class: "sound-controls" },
    muteButton(closed),
    ...volumeSlider(say("volume"), volume, moved, closed),
  );
}

export function musicControls(closed: AbortSignal): HTMLElement {
  const moved = (percent: number): void => setSetting("music", percent);
  return h(
    "div",
    { class: "sound-controls" },
    ...volumeSlider(say("volume-music"), musicVolume, moved, closed),
  );
}
