// What the charts with time along their width share.

import { h } from "../../kit/dom";
import { say } from "../../kit/words";

/** The first and the last second. */
export type Times = readonly [number, number];

const STEPS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600, 7200, 14_400];

/** How far along `times` a time lies, for a style. */
export function percentOf([from, to]: Times, time: number): string {
  return `${(100 * (time - from)) / (to - from)}%`;
}

/** At most `most` round times. */
export function roundTimes([from, to]: Times, most: number): number[] {
  const step = STEPS.find((step) => (to - from) / step <= most) ?? to - from;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.ceil(to / step) - first }, (_, index) => (first + index) * step);
}

/** Upright lines at round times, each with its time at the foot. */
export function timeLines(times: Times, most: number): HTMLElement[] {
  return roundTimes(times, most).map((time) => lineAt(times, time, "round", say("seconds-plain", { time })));
}

export function lineAt(times: Times, time: number, kind: "round" | "loss", label: string): HTMLElement {
  const line = h("div", { class: `time-line ${kind}` }, h("small", {}, label));
  line.style.left = percentOf(times, time);
  return line;
}
