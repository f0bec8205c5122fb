import { expect, test } from "vitest";
import { axisFor, dragged, dueTimes, stepped } from "../src/screens/editor/traffic/timing";

const FIVE = { start: 2, interval: 4, count: 5, jitter: 0 };

test("each handle of the timeline follows the pointer in whole steps", () => {
  expect(dragged(FIVE, "start", 3.3, 30)).toBe(5.5);
  expect(dragged(FIVE, "interval", 2.7, 30)).toBe(4.7);
  expect(dragged(FIVE, "count", 8.5, 30)).toBe(7);
  expect(dragged({ ...FIVE, interval: 0 }, "count", 3, 30)).toBe(15);
});

test("a handle stops at its least, and a click leaves a fine figure alone", () => {
  expect((["start", "interval", "count"] as const).map((it) => dragged(FIVE, it, -99, 30))).toEqual([
    0, 0, 1,
  ]);
  expect(stepped(FIVE, "count", -10)).toBe(1);
  expect(dragged({ ...FIVE, interval: 1.234 }, "interval", 0.01, 30)).toBe(1.234);
});

test("the axis holds still until the groups no longer suit it", () => {
  expect(axisFor([FIVE])).toBe(30);
  expect(axisFor([{ ...FIVE, start: 9 }], 30)).toBe(30);
  expect(axisFor([{ ...FIVE, start: 20 }], 30)).toBe(60);
  expect(axisFor([FIVE], 600)).toBe(30);
});

test("a huge group is drawn as a sample from its first to its last", () => {
  const times = dueTimes({ start: 0, interval: 0.5, count: 100_000, jitter: 0 });
  expect([times.length, times[0], times.at(-1)]).toEqual([200, 0, expect.closeTo(49_999.5)]);
});
