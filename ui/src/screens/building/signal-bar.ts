// A signal's bar: the first cycle of a run to scale, with a track for each light. A drag on it changes the offset,
// and one on the end of a green changes that green. The fields below it do the same by keyboard.

import { signal } from "@preact/signals-core";
import type { Signal } from "../../backend/generated";
import { clamp, hasCell } from "../../board/geometry";
import { h } from "../../kit/dom";
import { type Drag, dragSideways } from "../../kit/drag";
import { figure } from "../../kit/format";
import { follow } from "../../kit/state";
import { say } from "../../kit/words";
import type { Light, OpenSignal } from "./open-signal";
import { inCycle, secondsOf } from "./retiming";

export const SHORTEST_GREEN = 1;

/** The share of the bar that one digit takes. */
const DIGIT = 0.032;

type Alter = (plan: Signal, seconds: number) => void;

export function signalBar(
  open: OpenSignal,
  phases: number,
  lights: Light[],
  closed: AbortSignal,
): HTMLElement {
  const { retiming, store } = open;
  /** The seconds that the bar stands for during a drag, so that what is held stays under the pointer. */
  const heldSeconds = signal<number>();
  const span = h("div", { class: "span", "data-tip": say("signal-bar-offset") });
  const begin = (alter: Alter): Drag | undefined => {
    const cycle = open.plan && retiming.cycle(open.plan);
    const drag = cycle ? retiming.drag(open.index.value, span.clientWidth / cycle, alter) : undefined;
    if (!drag) return;
    heldSeconds.value = cycle;
    const letGo = (then: () => void) => (): void => {
      then();
      heldSeconds.value = undefined;
    };
    return { move: drag.move, end: letGo(drag.end), cancel: letGo(drag.cancel) };
  };

  const lengthen =
    (index: number, isBeforeOffset: boolean): Alter =>
    (plan, seconds) => {
      const phase = plan.phases[index];
      if (!phase) return;
      const [before, offset] = [phase.seconds, inCycle(plan.offset, retiming.cycle(plan))];
      phase.seconds = Math.round(10 * clamp(before + seconds, SHORTEST_GREEN, store.level.longestPhase)) / 10;
      // What follows a longer green begins later, and here that includes the first phase.
      if (isBeforeOffset) plan.offset = inCycle(offset + phase.seconds - before, retiming.cycle(plan));
    };
  // An offset slides the end of the cycle before into view.
  const columns = [true, false].flatMap((isBeforeOffset) =>
    Array.from({ length: phases }, (_, index) => {
      const handle = h("span", { class: "handle", "data-tip": say("signal-bar-green") });
      dragSideways(handle, () => begin(lengthen(index, isBeforeOffset)), closed);
      const column = phaseColumn(open, lights, index, handle, closed);
      follow(() => placeNumber(column, open, index, isBeforeOffset, heldSeconds.value), closed);
      return column;
    }),
  );
  const cycles = h("div", { class: "cycles" }, ...columns);
  span.append(cycles);
  dragSideways(span, () => begin(retiming.delay), closed);

  const caption = h("small");
  follow(() => {
    const { plan } = open;
    if (!plan) return;
    const total = retiming.cycle(plan);
    cycles.style.width = `${(200 * total) / (heldSeconds.value ?? total)}%`;
    cycles.style.setProperty("--late", `${inCycle(plan.offset, total) / total}`);
    caption.textContent = say("signal-cycle", { adaptive: plan.adaptive, seconds: Number(total.toFixed(1)) });
  }, closed);
  const names = h("div", { class: "names" }, ...lights.map(({ letter }) => h("b", {}, letter)));
  return h("div", {}, h("div", { class: "timeline" }, names, span), caption);
}

/** Keeps a green's seconds on the part of it that is within the bar, and leaves them out where they don't fit. */
function placeNumber(
  column: HTMLElement,
  { plan, retiming, store }: OpenSignal,
  index: number,
  isBeforeOffset: boolean,
  heldSeconds?: number,
): void {
  const phase = plan?.phases[index];
  if (!plan || !phase) return;
  const { phaseChange } = store.level;
  const cycle = retiming.cycle(plan);
  const shown = heldSeconds ?? cycle;
  const cycleStart = inCycle(plan.offset, cycle) - (isBeforeOffset ? cycle : 0);
  const start = cycleStart + secondsOf(plan.phases.slice(0, index), phaseChange);
  const [from, to] = [clamp(-start, 0, phase.seconds), clamp(shown - start, 0, phase.seconds)];
  column.style.setProperty("--middle", `${(50 * (from + to)) / (phase.seconds + phaseChange)}%`);
  column.classList.toggle("numbered", (to - from) / shown >= DIGIT * figure(phase.seconds).length);
}

function phaseColumn(
  open: OpenSignal,
  lights: Light[],
  index: number,
  handle: HTMLElement,
  closed: AbortSignal,
): HTMLElement {
  const { phaseChange } = open.store.level;
  const tracks = lights.map(({ cell }) => ({ cell, track: h("i") }));
  const column = h("div", { class: "column" }, ...tracks.map(({ track }) => track), handle);
  follow(() => {
    const phases = open.plan?.phases ?? [];
    const { seconds = 0, green = [] } = phases[index] ?? {};
    const greenNext = phases[(index + 1) % phases.length]?.green ?? [];
    column.style.flexGrow = `${seconds + phaseChange}`;
    column.style.setProperty("--change", `${(100 * seconds) / (seconds + phaseChange)}%`);
    for (const { cell, track } of tracks) {
      track.classList.toggle("green", hasCell(green, cell));
      track.classList.toggle("stays-green", hasCell(greenNext, cell));
      track.dataset.seconds = figure(seconds);
    }
  }, closed);
  return open.standsForPhase(column, index);
}
