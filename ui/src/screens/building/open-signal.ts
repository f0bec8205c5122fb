import { computed, signal } from "@preact/signals-core";
import type { Cell, Direction, Phase, Signal } from "../../backend/generated";
import { traffic } from "../../backend/traffic";
import { hasCell, sameCell } from "../../board/geometry";
import { onAttention } from "../../kit/dom";
import type { DesignStore } from "../../shared/traffic/store";
import type { Retiming } from "./retiming";

export interface Light {
  cell: Cell;
  facing: Direction;
  letter: string;
}

/** The traffic signal that the player is editing, if any. */
export class OpenSignal {
  readonly store: DesignStore;
  /** Some of its lights. They identify it when undo changes the order of signals. */
  readonly knownLights = signal<Cell[]>([]);
  /** The phase that the pointer or the focus is on. */
  readonly pointedPhase = signal<number>();
  /** The signal whose timing has been copied, as it was then. */
  readonly copied = signal<Signal>();
  readonly index = computed(() => {
    const known = this.knownLights.value;
    return this.store.design.signals.findIndex(({ lights }) => known.some((cell) => hasCell(lights, cell)));
  });

  constructor(readonly retiming: Retiming) {
    this.store = retiming.store;
  }

  get plan(): Signal | undefined {
    return this.retiming.plan(this.index.value);
  }

  get lights(): Light[] {
    return (this.plan?.lights ?? []).map((cell, place) => ({
      cell,
      facing: this.store.design.controls.find((control) => sameCell(control.cell, cell))?.facing ?? "right",
      letter: place < 26 ? String.fromCharCode(65 + place) : `${place + 1}`,
    }));
  }

  change(alter: (plan: Signal) => void): void {
    void this.retiming.change(() => this.index.value, alter);
  }

  changePhase(index: number, alter: (phase: Phase) => void): void {
    this.change(({ phases }) => phases.slice(index, index + 1).forEach(alter));
  }

  takeTiming(model: Signal): Promise<void> {
    return this.store.change(() => traffic.copyTiming(model, this.index.value));
  }

  remove(): Promise<void> {
    return this.store.edit(() => ({ kind: "remove-signal", index: this.index.value }));
  }

  /** Makes pointing at `element` count as pointing at a phase. */
  standsForPhase(element: HTMLElement, phase: number): HTMLElement {
    onAttention(element, (has) => {
      this.pointedPhase.value = has ? phase : undefined;
    });
    return element;
  }
}
