// The town behind the title, and its traffic.

import { readFrames } from "../../backend/frames";
import type { TitleScene } from "../../backend/generated";
import { title } from "../../backend/title";
import { clamp } from "../../board/geometry";
import type { Viewport } from "../../board/viewport";
import { prefersStillness } from "../../kit/appearance";
import { topDialog } from "../../kit/dom";
import type { Screen } from "../../shared/screen";
import { gridBox } from "../../shared/traffic/layout";
import { MovingCars } from "../../shared/traffic/moving-cars";
import { Playback } from "../../shared/traffic/playback";
import { TrafficScene } from "../../shared/traffic/scene";

/** By then the streets are full. */
const START_SECONDS = 40;
/** Without input, the traffic comes to rest after this long. It takes a moment to slow down, and to pull away. */
const AWAKE_MS = 120_000;
const EASING_MS = 1500;
/** `close` is that of a dialog. */
const WAKING_EVENTS = ["pointermove", "pointerdown", "keydown", "wheel", "close"];

/** Its grid covers the canvas, whatever shape that has. */
class TownScene extends TrafficScene {
  override changeView(change: (view: Viewport) => void): void {
    super.changeView((view) => {
      change(view);
      const { left, top, right, bottom } = gridBox(this.size);
      view.scale = Math.ceil(Math.max(view.width / (right - left), view.height / (bottom - top)));
      view.origin = {
        x: Math.round((view.width - (left + right) * view.scale) / 2),
        y: Math.round((view.height - (top + bottom) * view.scale) / 2),
      };
    });
  }
}

/** It stands still behind a dialog, with reduced motion, and when nobody is there. */
class TownTraffic extends MovingCars {
  private wokenAt = performance.now();
  private lastNow = 0;

  wake(): void {
    this.wokenAt = performance.now();
    this.scene.redraw();
  }

  advance(now: number): void {
    const { playback } = this;
    const isHeld = prefersStillness() || topDialog() !== undefined;
    const isAwake = now - this.wokenAt < AWAKE_MS;
    const change = (playback.speed > 0 ? now - this.lastNow : 1) / EASING_MS;
    this.lastNow = now;
    playback.speed = isHeld ? 0 : clamp(playback.speed + (isAwake ? change : -change), 0, 1);
    // The run ends as it begins, with empty streets.
    if (playback.isOver) playback.toggle();
    playback.advance(now);
    if (playback.speed > 0) this.scene.redraw();
  }
}

let fetched: Promise<TitleScene> | undefined;

/** The town is always the same, so Rust is asked once. */
export function fetchTown(): Promise<TitleScene> {
  fetched ??= title.scene();
  return fetched;
}

export function showTown({ stage, closed }: Screen, town: TitleScene): void {
  const scene = new TownScene(stage, town.level, town.design);
  const frames = (first: number, count: number) => title.step(first, count).then(readFrames);
  const playback = new Playback(town.run, frames, () => scene.redraw());
  playback.time = START_SECONDS * town.run.ticksPerSecond;
  const traffic = new TownTraffic(scene, town, playback);
  for (const type of WAKING_EVENTS)
    addEventListener(type, () => traffic.wake(), { capture: true, passive: true, signal: closed });
  scene.showTraffic(traffic);
  stage.show(scene, closed);
}
