import type { Cell, Lamp } from "../../backend/generated";
import { centre, hasCell, offset, type Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { button } from "../../kit/controls";
import { h } from "../../kit/dom";
import { refill, steersByKeys } from "../../kit/focus";
import { KEYS } from "../../kit/keymap";
import { within } from "../../kit/lifetime";
import { distinct, onChange, watch } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { badges, frames } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";
import { OpenSignal } from "./open-signal";
import type { Retiming } from "./retiming";
import { type SignalLayout, signalControls } from "./signal-controls";

/** Edits one signal, and shows on the board which lights are its own. */
export class SignalPanel {
  readonly element = h("section", { class: "signal", tabindex: -1, "aria-label": say("signal") });
  private readonly open: OpenSignal;
  private controls?: AbortController;

  constructor(
    private readonly mode: Mode,
    retiming: Retiming,
  ) {
    const { closed } = mode;
    const open = new OpenSignal(retiming);
    this.open = open;
    // The controls are made again only when this changes, so that they keep the focus and the pointer.
    const layout = distinct(() => open.plan && { phases: open.plan.phases.length, lights: open.lights });
    onChange(layout, (next) => this.layOut(next), closed);
    watch(
      () => [open.plan, open.pointedPhase.value],
      () => this.showOnBoard(),
      closed,
    );
  }

  get isOpen(): boolean {
    return this.open.index.value >= 0;
  }

  /** Opens the signal that has a light on this cell, or on an approach to it. Returns whether there is one. */
  openAt(cell: Cell): boolean {
    const { junctions, signals } = this.mode.store.design;
    const near = junctions.find(({ cells }) => hasCell(cells, cell))?.approaches ?? [];
    const found = [cell, ...near]
      .map((it) => signals.find(({ lights }) => hasCell(lights, it)))
      .find(Boolean);
    this.open.knownLights.value = found?.lights ?? [];
    if (found) this.mode.frame.side.scrollTop = 0;
    if (found && steersByKeys()) this.element.focus({ preventScroll: true });
    return found !== undefined;
  }

  close(): void {
    this.open.knownLights.value = [];
  }

  private layOut(layout: SignalLayout | undefined): void {
    const { open, element, mode } = this;
    open.knownLights.value = layout?.lights.map(({ cell }) => cell) ?? [];
    open.pointedPhase.value = undefined;
    this.controls?.abort();
    this.controls = within(mode.closed);
    if (!layout && element.matches(":focus-within")) mode.frame.board.focus();
    refill(
      element,
      ...(layout ? [this.heading(), ...signalControls(open, layout, this.controls.signal)] : []),
    );
  }

  private heading(): HTMLElement {
    const close = button(
      { ...labelled("signal-close"), icon: "close", look: "quiet", keys: KEYS.cancel },
      () => this.close(),
    );
    return h("div", { class: "row heading" }, h("h2", {}, say("signal")), close);
  }

  /** Letters the lights, and shows what they do in the phase that the pointer is over. */
  private showOnBoard(): void {
    const { scene, store } = this.mode;
    const { plan, lights, pointedPhase } = this.open;
    const phase = plan?.phases[pointedPhase.value ?? -1];
    const lamp = (cell: Cell): Lamp | undefined => {
      if (plan && phase && hasCell(plan.lights, cell)) return hasCell(phase.green, cell) ? "green" : "red";
    };
    scene.showLamps(store.design.controls.map(({ cell }) => lamp(cell)));
    const labels = lights.map(({ cell, facing, letter }): [Point, string] => [
      offset(centre(cell), facing, -0.1),
      letter,
    ]);
    scene.mark("phase", phase && frames(phase.green, PALETTE.good, 0.55));
    scene.mark("letters", plan && badges(labels, PALETTE.focus, PALETTE.white));
  }
}
