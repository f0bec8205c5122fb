import { expect, test } from "vitest";
import { planScene, SCENE_SECONDS } from "../src/screens/running/scene-plan";

/** Plans a run of so many seconds whose samples are these digits. Returns the clips, in seconds. */
function plan(seconds: number, traffic: string): number[][] {
  const run = { length: 10 * seconds, ticksPerSecond: 10 };
  const samples = [...traffic].map((digit, index) => ({
    tick: (run.length * index) / traffic.length,
    traffic: Number(digit),
  }));
  return planScene(samples, run).map(({ from, to }) => [from / 10, to / 10]);
}

test("a long run is shown in one piece, from a busy moment to a busy one", () => {
  expect(plan(100, "0126189310")).toEqual([[30, 60]]);
});

test("a short run goes round in laps, and rests at its busiest", () => {
  expect(plan(10, "0001232100")).toEqual([
    [4, 10],
    [0, 10],
    [0, 5],
  ]);
});

test("no scene outlasts its time, or leaves its run", () => {
  for (const seconds of [0, 1, 8, 20, 45, 90, 3600]) {
    for (const traffic of [
      "0000000000",
      "9000000000",
      "0000000009",
      "9000000009",
      "0123456789",
      "0099900100",
    ]) {
      const clips = plan(seconds, traffic);
      expect(clips.reduce((sum, [from, to]) => sum + to - from, 0)).toBeLessThanOrEqual(SCENE_SECONDS);
      for (const [from, to] of clips) expect(from >= 0 && from <= to && to <= seconds).toBe(true);
    }
  }
});
