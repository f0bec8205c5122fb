// The arithmetic of the timeline: where a group lies on it, and what dragging a part of it makes of its figures.

/** A group of cars or walkers. Times are in seconds. */
export interface Timing {
  start: number;
  interval: number;
  count: number;
  jitter: number;
}

/** The figures that can be dragged. */
export type Handle = "start" | "interval" | "count";

const SHORTEST_AXIS = 30;
/** Where all of a group come at once, dragging over this part of the axis adds one more. */
const ROOM_FOR_ONE = 0.01;
const MOST_STROKES = 200;

export const STEPS: Record<Handle, number> = { start: 0.5, interval: 0.1, count: 1 };

/** When the last one is due, without jitter. */
export function endOf({ start, interval, count }: Timing): number {
  return start + interval * (count - 1);
}

/** The seconds that an axis should have for these groups. It keeps its `present` length for as long as that will do. */
export function axisFor(groups: Timing[], present = 0): number {
  const last = Math.max(0, ...groups.map(endOf));
  const fitting = Math.max(SHORTEST_AXIS, 10 * Math.ceil(0.16 * last));
  return 1.15 * last <= present && present <= 2 * fitting ? present : fitting;
}

function snapped(handle: Handle, value: number): number {
  const step = STEPS[handle];
  return Math.max(handle === "count" ? 1 : 0, Number((Math.round(value / step) * step).toFixed(1)));
}

/** The figure after its handle is dragged `by` seconds along an axis of `length`. A click changes nothing. */
export function dragged(timing: Timing, handle: Handle, by: number, length: number): number {
  const { interval, count } = timing;
  const change = {
    start: by,
    interval: count > 1 ? by / (count - 1) : 0,
    count: by / (interval || ROOM_FOR_ONE * length),
  }[handle];
  return Math.abs(change) < STEPS[handle] / 2 ? timing[handle] : snapped(handle, timing[handle] + change);
}

export function stepped(timing: Timing, handle: Handle, steps: number): number {
  return snapped(handle, timing[handle] + steps * STEPS[handle]);
}

/** When each one is due. Of a large group, an even sample stands for all. */
export function dueTimes(timing: Timing): number[] {
  const shown = Math.min(timing.count, MOST_STROKES);
  const gap = shown > 1 ? (endOf(timing) - timing.start) / (shown - 1) : 0;
  return Array.from({ length: shown }, (_, index) => timing.start + index * gap);
}
