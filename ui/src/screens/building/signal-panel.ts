import type { Cell, Direction, Lamp, Phase, Signal } from "../../backend/generated";
import { centre, clamp, hasCell, offset, type Point, sameCell } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { button, setPressed } from "../../kit/controls";
import { h, onAttention } from "../../kit/dom";
import type { Field } from "../../kit/field";
import { refill, steersByKeys } from "../../kit/focus";
import { icon } from "../../kit/icons";
import { KEYS } from "../../kit/keymap";
import { type Change, stepper } from "../../kit/stepper";
import { badges, frames } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";

const NEW_PHASE_SECONDS = 5;

function letter(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`;
}

/** Edits one signal: its phases, their greens and lengths, its offset and whether it adapts. */
export class SignalPanel {
  readonly element = h("section", { class: "signal", tabindex: -1, "aria-label": "Signal" });
  /** The lights of the signal that is open. They identify it when undo changes the order of signals. */
  private lights: Cell[] = [];
  /** The controls are made again only when this changes, so that they keep the focus and the pointer. */
  private shape = "";
  private refreshers: ((signal: Signal) => void)[] = [];
  private litPhase?: number;

  constructor(private readonly mode: Mode) {
    mode.store.watch(() => this.refresh(), mode.closed);
  }

  /** Opens the signal that has a light on this cell, or on an approach to it. Returns whether there is one. */
  openAt(cell: Cell): boolean {
    const { junctions, signals } = this.mode.store.design;
    const near = junctions.find(({ cells }) => hasCell(cells, cell))?.approaches ?? [];
    this.lights = [cell, ...near]
      .filter((it) => signals.some(({ lights }) => hasCell(lights, it)))
      .slice(0, 1);
    this.refresh();
    this.element.scrollIntoView({ block: "nearest" });
    if (this.lights.length > 0 && steersByKeys()) this.element.focus();
    return this.lights.length > 0;
  }

  close(): void {
    this.lights = [];
    this.refresh();
  }

  private find(): { index: number; signal?: Signal } {
    const { signals } = this.mode.store.design;
    const index = signals.findIndex(({ lights }) => this.lights.some((light) => hasCell(lights, light)));
    return { index, signal: signals[index] };
  }

  private change(alter: (signal: Signal) => void): void {
    const { store } = this.mode;
    void store.edit(() => {
      const { index, signal: current } = this.find();
      if (!current) throw { kind: "cancelled" };
      const signal = structuredClone(current);
      alter(signal);
      return { kind: "change-signal", index, signal };
    });
  }

  private changePhase(index: number, alter: (phase: Phase) => void): void {
    this.change(({ phases }) => phases.slice(index, index + 1).forEach(alter));
  }

  private facing(light: Cell): Direction {
    return this.mode.store.design.controls.find(({ cell }) => sameCell(cell, light))?.facing ?? "right";
  }

  private refresh(): void {
    const { signal } = this.find();
    this.lights = signal?.lights ?? [];
    const shape = JSON.stringify([
      signal?.phases.length,
      this.lights,
      this.lights.map((light) => this.facing(light)),
    ]);
    if (shape !== this.shape) {
      this.shape = shape;
      this.refreshers = [];
      this.litPhase = undefined;
      if (!signal && this.element.matches(":focus-within")) this.mode.frame.board.focus();
      refill(this.element, ...(signal ? this.controls(signal) : []));
    }
    if (signal) for (const refresh of this.refreshers) refresh(signal);
    this.showOnBoard(signal);
  }

  /** Letters the lights, and shows what they do in the phase that the pointer is over. */
  private showOnBoard(signal: Signal | undefined): void {
    const { scene, store } = this.mode;
    const phase = this.litPhase === undefined ? undefined : signal?.phases[this.litPhase];
    const lamp = (cell: Cell): Lamp | undefined => {
      if (phase && hasCell(this.lights, cell)) return hasCell(phase.green, cell) ? "green" : "red";
    };
    scene.showLamps(store.design.controls.map(({ cell }) => lamp(cell)));
    const labels = this.lights.map((cell, index): [Point, string] => [
      offset(centre(cell), this.facing(cell), -0.1),
      letter(index),
    ]);
    scene.mark("phase", phase && frames(phase.green, PALETTE.good, 0.55));
    scene.mark("letters", signal && badges(labels, PALETTE.focus, PALETTE.white));
  }

  private controls({ phases }: Signal): HTMLElement[] {
    const { store } = this.mode;
    const { mostPhases } = store.level;
    const close = button({ label: "Close the signal", icon: "close", look: "quiet", keys: KEYS.cancel }, () =>
      this.close(),
    );
    const add = button({ label: "Add a phase", icon: "plus", look: "chip" }, () =>
      this.change((signal) => signal.phases.push({ seconds: NEW_PHASE_SECONDS, green: [] })),
    );
    add.disabled = phases.length >= mostPhases;
    const remove = button({ label: "Remove signal", icon: "trash", look: "chip" }, () =>
      store.edit(() => ({ kind: "remove-signal", index: this.find().index })),
    );
    const start = this.secondsField("offset", 0, (next) =>
      this.change((signal) => {
        signal.offset = next(signal.offset);
      }),
    );
    const adaptive = h("input", { type: "checkbox" });
    adaptive.addEventListener("change", () => {
      const { checked } = adaptive;
      this.change((signal) => {
        signal.adaptive = checked;
      });
    });
    this.refreshers.push((signal) => {
      start.show(signal.offset);
      adaptive.checked = signal.adaptive;
    });
    const offsetTip = "Starts the plan later. Match it to the drive from the last light for a green wave.";
    const adaptiveTip = "Ends a green early when nobody is coming and somebody waits at a red.";
    return [
      h("div", { class: "row heading" }, h("h2", {}, "Signal"), close),
      this.timeline(phases),
      ...phases.map((_, index) => this.phaseCard(index, phases.length)),
      h("div", { class: "row", "data-tip": offsetTip, "data-setting": "offset" }, "Offset", start.element),
      h("label", { class: "row", "data-tip": adaptiveTip, "data-setting": "adaptive" }, "Adaptive", adaptive),
      h("div", { class: "row" }, add, remove),
    ];
  }

  /** A time that is typed out of bounds becomes the nearest within them. */
  private secondsField(label: string, least: number, change: Change): Field<number> {
    const most = this.mode.store.level.longestPhase;
    return stepper({ label, least, most, unit: "s" }, (next) =>
      change((value) => clamp(next(value), least, most)),
    );
  }

  private lightsUp(element: HTMLElement, phase: number): HTMLElement {
    onAttention(element, (has) => {
      this.litPhase = has ? phase : undefined;
      this.showOnBoard(this.find().signal);
    });
    return element;
  }

  /** The first seconds of a run to scale, one cycle of them, with a track for each light. */
  private timeline(phases: Phase[]): HTMLElement {
    const { phaseChange } = this.mode.store.level;
    const names = h("div", { class: "names" }, ...this.lights.map((_, index) => h("b", {}, letter(index))));
    const cycle = (): HTMLElement[] => phases.map((_, index) => this.phaseColumn(index));
    // An offset slides the end of the cycle before into view.
    const cycles = h("div", { class: "cycles" }, ...cycle(), ...cycle());
    const caption = h("small");
    this.refreshers.push((signal) => {
      const total = signal.phases.reduce((sum, { seconds }) => sum + seconds + phaseChange, 0);
      cycles.style.setProperty("--late", `${(signal.offset % total) / total}`);
      caption.textContent = `A cycle takes ${signal.adaptive ? "up to " : ""}${Number(total.toFixed(1))} s, amber included.`;
    });
    return h("div", {}, h("div", { class: "timeline" }, names, h("div", { class: "span" }, cycles)), caption);
  }

  private phaseColumn(index: number): HTMLElement {
    const { phaseChange } = this.mode.store.level;
    const tracks = this.lights.map((light) => ({ light, track: h("i") }));
    const column = h("div", { class: "column" }, ...tracks.map(({ track }) => track));
    this.refreshers.push((signal) => {
      const { seconds = 0, green = [] } = signal.phases[index] ?? {};
      column.style.flexGrow = `${seconds + phaseChange}`;
      column.style.setProperty("--change", `${(100 * seconds) / (seconds + phaseChange)}%`);
      for (const { light, track } of tracks) track.classList.toggle("green", hasCell(green, light));
    });
    return this.lightsUp(column, index);
  }

  private phaseCard(index: number, phases: number): HTMLElement {
    const name = `Phase ${index + 1}`;
    const length = this.secondsField(`green of phase ${index + 1}`, 1, (next) =>
      this.changePhase(index, (phase) => {
        phase.seconds = next(phase.seconds);
      }),
    );
    length.element.dataset.setting = `${index}`;
    const toggles = this.lights.map((light, place) => {
      const content = [letter(place), icon(this.facing(light))];
      const toggle = button({ label: `${name}: light ${letter(place)}`, content, look: "chip" }, () =>
        this.changePhase(index, (phase) => {
          const others = phase.green.filter((cell) => !sameCell(cell, light));
          phase.green = others.length < phase.green.length ? others : [...others, light];
        }),
      );
      toggle.dataset.light = `${light.row},${light.column}`;
      this.refreshers.push((signal) => setPressed(toggle, hasCell(signal.phases[index]?.green ?? [], light)));
      return toggle;
    });
    this.refreshers.push((signal) => length.show(signal.phases[index]?.seconds ?? 0));
    const drop = button({ label: `Remove phase ${index + 1}`, icon: "close", look: "quiet" }, () =>
      this.change((signal) => signal.phases.splice(index, 1)),
    );
    drop.disabled = phases === 1;
    const head = h("div", { class: "row" }, h("strong", {}, name), length.element, drop);
    return this.lightsUp(
      h("div", { class: "phase" }, head, h("div", { class: "greens" }, ...toggles)),
      index,
    );
  }
}
