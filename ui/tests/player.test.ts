import { expect, test } from "vitest";
import { readFrames } from "../src/backend/frames";
import { Player } from "../src/screens/running/player";

const RUN = { length: 100, ticksPerSecond: 10 };

/** One car that drives a cell a tick, and points just either side of west. */
async function fetchFrames(first, count) {
  const ticks = Array.from({ length: Math.min(count, RUN.length + 1 - first) }, (_, index) => first + index);
  const numbers = ticks.flatMap((tick) => [0, 1, 1, 2, 7, 0, 1, tick, tick % 2 ? 3 : -3, 0, 0, 1]);
  return readFrames(new Float32Array(numbers).buffer);
}

async function play(player, times) {
  for (const now of times) {
    player.advance(now);
    await new Promise(setImmediate);
  }
}

test("cars move between frames, also across batches, and turn the short way round", async () => {
  const player = new Player(RUN, fetchFrames, () => {});
  player.seek(31.5);
  await play(player, [0, 0]);
  expect(player.frame.lamps).toEqual(["green"]);
  expect(player.cars).toMatchObject([{ id: 7, column: 31.5, braking: true, upper: false }]);
  expect(player.cars[0].angle).toBeCloseTo(Math.PI);
});

test.each([1, 8])("at %i× the clock keeps pace and stops at the end", async (speed) => {
  const player = new Player(RUN, fetchFrames, () => {});
  player.speed = speed;
  await play(player, [0, 100, 200]);
  expect(player.time).toBeCloseTo(2 * speed);
  await play(
    player,
    Array.from({ length: 120 }, (_, step) => 300 + 100 * step),
  );
  expect([player.isOver, player.isPlaying, player.cars[0].column]).toEqual([true, false, 100]);
});

test("after a minute in a hidden window, the run carries on from where it was", async () => {
  const player = new Player(RUN, fetchFrames, () => {});
  await play(player, [0, 100, 60_000]);
  expect(player.time).toBeCloseTo(3.5);
});
