import { expect, test } from "vitest";
import type { MapFrame } from "../src/backend/generated";
import {
  facing,
  gripPoint,
  holds,
  type Limits,
  moved,
  onMap,
  stretched,
  turnedTo,
} from "../src/screens/map/frame";

const FRAME: MapFrame = { centre: [100, 50], angle: 90, rows: 10, columns: 20, scale: 5 };
const LIMITS: Limits = { cells: [8, 40], scales: [3, 25] };
const rounded = (point: number[]): number[] => point.map((it) => Math.round(it) + 0);

test("a frame moves along its own rows, however it is turned", () => {
  expect(rounded(moved(FRAME, [2, 0]).centre)).toEqual([100, 60]);
  expect([holds(FRAME, [100, 95]), holds(FRAME, [145, 50])]).toEqual([true, false]);
});

test("a dragged grip sizes the frame by whole cells, and the far side stays", () => {
  const wider = stretched(FRAME, [1, 0], onMap(FRAME, [13.4, 99]), LIMITS);
  expect([wider.columns, wider.rows]).toEqual([23, 10]);
  const smallest = stretched(FRAME, [1, 1], onMap(FRAME, [-50, -50]), LIMITS);
  expect([smallest.columns, smallest.rows]).toEqual([8, 8]);
  for (const frame of [wider, smallest])
    expect(rounded(gripPoint(frame, [-1, -1]))).toEqual(rounded(gripPoint(FRAME, [-1, -1])));
});

test("a frame turns by whole degrees, and comes round", () => {
  expect(
    [facing(FRAME, [110, 40]), turnedTo(FRAME, 181.2), turnedTo(FRAME, -541)].map((it) => it.angle),
  ).toEqual([45, -179, 179]);
});
