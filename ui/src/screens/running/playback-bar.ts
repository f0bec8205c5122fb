import { signal } from "@preact/signals-core";
import type { RunView } from "../../backend/generated";
import { button, setPressed } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { seconds } from "../../kit/format";
import { icon } from "../../kit/icons";
import { KEYS, LEAP_SECONDS } from "../../kit/keymap";
import { setSetting, setting } from "../../kit/settings";
import { onKeys } from "../../kit/shortcuts";
import { follow } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import type { Playback } from "../../shared/traffic/playback";

const SPEEDS = [1, 2, 4, 8] as const;
const PLAY_ICONS = { pause: "pause", play: "play", replay: "restart" } as const;

export interface PlaybackBar {
  parts: HTMLElement[];
  /** To be called on every frame. */
  refresh(): void;
}

/** Play, pause, step, speed and the timeline. */
export function playbackBar(
  { length, ticksPerSecond }: RunView,
  playback: Playback,
  closed: AbortSignal,
): PlaybackBar {
  const play = button(
    { label: say("playback-pause"), content: [], look: "quiet", tip: say("play-or-pause"), keys: KEYS.play },
    () => playback.toggle(),
  );
  const back = button({ ...labelled("step-back"), icon: "back", look: "quiet", keys: KEYS.stepBack }, () =>
    playback.seek(Math.ceil(playback.time) - 1),
  );
  const step = button({ ...labelled("step-on"), icon: "step", look: "quiet", keys: KEYS.step }, () =>
    playback.seek(Math.floor(playback.time) + 1),
  );
  const skip = button({ ...labelled("skip-to-result"), icon: "skip", keys: KEYS.skip }, () =>
    playback.seek(length),
  );
  onKeys(KEYS.rewind, () => playback.seek(0), closed);
  onKeys(KEYS.leapBack, () => playback.seek(playback.time - LEAP_SECONDS * ticksPerSecond), closed);
  onKeys(KEYS.leap, () => playback.seek(playback.time + LEAP_SECONDS * ticksPerSecond), closed);

  const speeds = SPEEDS.map((speed, index) => {
    const keys = KEYS.speed.slice(index, index + 1);
    const element = button({ ...labelled("playback-speed", { speed }), look: "chip", keys }, () =>
      setSetting("speed", speed),
    );
    follow(() => setPressed(element, speed === setting("speed", SPEEDS)), closed);
    return element;
  });
  follow(() => {
    playback.speed = setting("speed", SPEEDS);
  }, closed);

  const timeline = h("input", {
    type: "range",
    class: "scrubber",
    min: 0,
    max: length,
    value: 0,
    "aria-label": say("timeline"),
  });
  timeline.addEventListener("input", () => playback.seek(timeline.valueAsNumber));
  timeline.addEventListener("pointerup", () => timeline.blur());
  const clock = h("span", { class: "clock" });

  const [offered, tick] = [signal<keyof typeof PLAY_ICONS>("pause"), signal(0)];
  follow(() => {
    play.ariaLabel = say(`playback-${offered.value}`);
    fill(play, icon(PLAY_ICONS[offered.value]));
    skip.disabled = offered.value === "replay";
  }, closed);
  follow(() => {
    timeline.valueAsNumber = tick.value;
    clock.textContent = seconds(tick.value / ticksPerSecond);
  }, closed);
  return {
    parts: [back, play, step, timeline, clock, ...speeds, h("hr"), skip],
    refresh: () => {
      offered.value = playback.isPlaying ? "pause" : playback.isOver ? "replay" : "play";
      tick.value = Math.floor(playback.time);
    },
  };
}
