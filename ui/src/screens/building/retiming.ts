import { signal } from "@preact/signals-core";
import { dequal } from "dequal/lite";
import type { Edit, Signal } from "../../backend/generated";
import type { Drag } from "../../kit/drag";
import { play } from "../../kit/sound/play";
import type { DesignStore } from "../../shared/traffic/store";

/** A drag changes a time in steps of this many seconds. */
export const TIMING_STEP = 0.5;

export type SignalChange = Extract<Edit, { kind: "change-signal" }>;

/** The seconds that `phases` take, with the change of the lights after each. */
export function secondsOf(phases: Signal["phases"], phaseChange: number): number {
  return phases.reduce((sum, { seconds }) => sum + seconds + phaseChange, 0);
}

/** The time within its cycle, to a tenth of a second. */
export function inCycle(time: number, cycle: number): number {
  const [tenths, length] = [Math.round(10 * time), Math.max(1, Math.round(10 * cycle))];
  return (((tenths % length) + length) % length) / 10;
}

/** The timing of signals, with a change that is still being dragged. All that shows timing reads it here. */
export class Retiming {
  readonly trial = signal<SignalChange>();

  constructor(readonly store: DesignStore) {}

  plan(index: number): Signal | undefined {
    const trial = this.trial.value;
    return trial?.index === index ? trial.signal : this.store.design.signals[index];
  }

  cycle({ phases }: Signal): number {
    return secondsOf(phases, this.store.level.phaseChange);
  }

  /** Starts a plan so many seconds later. */
  readonly delay = (plan: Signal, seconds: number): void => {
    plan.offset = Math.min(inCycle(plan.offset + seconds, this.cycle(plan)), this.store.level.longestPhase);
  };

  /** Changes a signal as it is when the edit's turn comes. */
  change(index: () => number, alter: (plan: Signal) => void): Promise<void> {
    return this.store.edit(() => {
      const plan = structuredClone(this.store.design.signals[index()]);
      if (!plan) throw { kind: "cancelled" };
      alter(plan);
      return { kind: "change-signal", index: index(), signal: plan };
    });
  }

  /** A drag along a scale of so many pixels a second. It becomes one edit when it ends. */
  drag(index: number, scale: number, alter: (plan: Signal, seconds: number) => void): Drag | undefined {
    const before = this.plan(index);
    if (!before) return;
    let seconds = 0;
    let own: SignalChange | undefined;
    const cancel = (): void => {
      if (this.trial.value === own) this.trial.value = undefined;
    };
    return {
      move: (by) => {
        const next = TIMING_STEP * Math.round(by / scale / TIMING_STEP);
        if (next === seconds) return;
        seconds = next;
        const plan = structuredClone(before);
        if (seconds !== 0) alter(plan, seconds);
        if (dequal(plan, this.plan(index))) return;
        own = { kind: "change-signal", index, signal: plan };
        this.trial.value = own;
        play("tick");
      },
      end: () => (own && !dequal(own.signal, before) ? void this.store.edit(own).finally(cancel) : cancel()),
      cancel,
    };
  }
}
