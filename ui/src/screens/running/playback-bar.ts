import type { RunView } from "../../backend/generated";
import { button, setPressed } from "../../kit/controls";
import { fill, h, setText } from "../../kit/dom";
import { seconds } from "../../kit/format";
import { icon } from "../../kit/icons";
import { KEYS, LEAP_SECONDS } from "../../kit/keymap";
import { setSetting, setting } from "../../kit/settings";
import { onKeys } from "../../kit/shortcuts";
import type { Player } from "./player";

const SPEEDS = [1, 2, 4, 8] as const;

export interface PlaybackBar {
  parts: HTMLElement[];
  refresh(): void;
}

/** Play, pause, step, speed and the timeline. */
export function playbackBar(
  { length, ticksPerSecond }: RunView,
  player: Player,
  closed: AbortSignal,
): PlaybackBar {
  const play = button(
    { label: "Pause", content: [], look: "quiet", tip: "Play or pause", keys: KEYS.play },
    () => player.toggle(),
  );
  const back = button({ label: "Step back", icon: "back", look: "quiet", keys: KEYS.stepBack }, () =>
    player.seek(Math.ceil(player.time) - 1),
  );
  const step = button({ label: "Step", icon: "step", look: "quiet", keys: KEYS.step }, () =>
    player.seek(Math.floor(player.time) + 1),
  );
  const skip = button(
    { label: "Skip to result", icon: "skip", tip: "Jump to the end", keys: KEYS.skip },
    () => player.seek(length),
  );
  onKeys(KEYS.rewind, () => player.seek(0), closed);
  onKeys(KEYS.leapBack, () => player.seek(player.time - LEAP_SECONDS * ticksPerSecond), closed);
  onKeys(KEYS.leap, () => player.seek(player.time + LEAP_SECONDS * ticksPerSecond), closed);

  const setSpeed = (chosen: number): void => {
    player.speed = chosen;
    for (const [index, element] of speeds.entries()) setPressed(element, SPEEDS[index] === chosen);
  };
  const speeds = SPEEDS.map((speed, index) =>
    button(
      { label: `${speed}×`, look: "chip", tip: "Speed", keys: KEYS.speed.slice(index, index + 1) },
      () => {
        setSetting("speed", speed);
        setSpeed(speed);
      },
    ),
  );
  setSpeed(setting("speed", SPEEDS));

  const timeline = h("input", {
    type: "range",
    class: "scrubber",
    min: 0,
    max: length,
    value: 0,
    "aria-label": "Timeline",
  });
  timeline.addEventListener("input", () => player.seek(timeline.valueAsNumber));
  timeline.addEventListener("pointerup", () => timeline.blur());
  const clock = h("span", { class: "clock" });

  let shownTick = 0;
  return {
    parts: [back, play, step, timeline, clock, ...speeds, h("hr"), skip],
    refresh: () => {
      const label = player.isPlaying ? "Pause" : player.isOver ? "Replay" : "Play";
      if (play.getAttribute("aria-label") !== label || !play.firstChild) {
        play.setAttribute("aria-label", label);
        fill(play, icon(player.isPlaying ? "pause" : player.isOver ? "restart" : "play"));
        skip.disabled = player.isOver;
      }
      const tick = Math.floor(player.time);
      if (tick !== shownTick) timeline.valueAsNumber = tick;
      shownTick = tick;
      setText(clock, seconds(tick / ticksPerSecond));
    },
  };
}
