import { expect, test } from "vitest";
import { EFFECTS } from "../src/kit/sound/effects";
import { Pacer } from "../src/kit/sound/pacer";

test("a town where a car arrives on every frame chimes softly, and under three times a second", () => {
  const pacer = new Pacer(EFFECTS.arrive.rest);
  const heard = Array.from({ length: 600 }, (_, frame) => pacer.loudnessAt(frame / 60)).filter(Boolean);
  expect(heard.length).toBeGreaterThan(20);
  expect(heard.length).toBeLessThan(30);
  expect(heard[0]).toBe(1);
  expect(heard.at(-1)).toBeLessThan(0.6);
  expect(pacer.loudnessAt(30)).toBeCloseTo(1);
});
