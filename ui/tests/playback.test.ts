import { expect, test } from "vitest";
import { readFrames } from "../src/backend/frames";
import { Playback } from "../src/shared/traffic/playback";

const RUN = { length: 100, ticksPerSecond: 10 };

/** One car that drives a cell a tick, and points just either side of west. */
async function fetchFrames(first, count) {
  const ticks = Array.from({ length: Math.min(count, RUN.length + 1 - first) }, (_, index) => first + index);
  const numbers = ticks.flatMap((tick) => [0, 1, 1, 2, 7, 0, 1, tick, tick % 2 ? 3 : -3, 0, 0, 1]);
  return readFrames(new Float32Array(numbers).buffer);
}

async function play(playback, times) {
  for (const now of times) {
    playback.advance(now);
    await new Promise(setImmediate);
  }
}

test("cars move between frames, also across batches, and turn the short way round", async () => {
  const playback = new Playback(RUN, fetchFrames, () => {});
  playback.seek(31.5);
  await play(playback, [0, 0]);
  expect(playback.frame.lamps).toEqual(["green"]);
  expect(playback.cars).toMatchObject([{ id: 7, column: 31.5, braking: true, upper: false }]);
  expect(playback.cars[0].angle).toBeCloseTo(Math.PI);
});

test.each([1, 8])("at %i× the clock keeps pace and stops at the end", async (speed) => {
  const playback = new Playback(RUN, fetchFrames, () => {});
  playback.speed = speed;
  await play(playback, [0, 100, 200]);
  expect(playback.time).toBeCloseTo(2 * speed);
  await play(
    playback,
    Array.from({ length: 120 }, (_, step) => 300 + 100 * step),
  );
  expect([playback.isOver, playback.isPlaying, playback.cars[0].column]).toEqual([true, false, 100]);
});

test("after a minute in a hidden window, the run carries on from where it was", async () => {
  const playback = new Playback(RUN, fetchFrames, () => {});
  await play(playback, [0, 100, 60_000]);
  expect(playback.time).toBeCloseTo(3.5);
});
