// The controls of a signal: its phases, their greens and lengths, its offset and whether it adapts.

import { clamp, hasCell, sameCell } from "../../board/geometry";
import { button, setPressed } from "../../kit/controls";
import { h } from "../../kit/dom";
import type { Field } from "../../kit/field";
import { icon } from "../../kit/icons";
import { follow } from "../../kit/state";
import { type Change, stepper } from "../../kit/stepper";
import { type Label, labelled, say } from "../../kit/words";
import type { Light, OpenSignal } from "./open-signal";

const NEW_PHASE_SECONDS = 5;

/** What decides which controls there are. */
export interface SignalLayout {
  phases: number;
  lights: Light[];
}

export function signalControls(open: OpenSignal, layout: SignalLayout, closed: AbortSignal): HTMLElement[] {
  const add = button({ ...labelled("signal-add-phase"), icon: "plus", look: "chip" }, () =>
    open.change((plan) => plan.phases.push({ seconds: NEW_PHASE_SECONDS, green: [] })),
  );
  add.disabled = layout.phases >= open.store.level.mostPhases;
  const remove = button({ ...labelled("signal-remove"), icon: "trash", look: "chip" }, () => open.remove());
  const start = secondsField(open, labelled("signal-offset-field"), 0, (next) =>
    open.change((plan) => {
      plan.offset = next(plan.offset);
    }),
  );
  const adaptive = h("input", { type: "checkbox", "data-id": "adaptive" });
  adaptive.addEventListener("change", () => {
    const { checked } = adaptive;
    open.change((plan) => {
      plan.adaptive = checked;
    });
  });
  follow(() => {
    if (!open.plan) return;
    start.show(open.plan.offset);
    adaptive.checked = open.plan.adaptive;
  }, closed);
  const row = (tag: "div" | "label", setting: "offset" | "adaptive", control: HTMLElement): HTMLElement => {
    const { label, tip } = labelled(`signal-setting-${setting}`);
    return h(tag, { class: "row", "data-tip": tip, "data-setting": setting }, label, control);
  };
  return [
    timeline(open, layout, closed),
    ...Array.from({ length: layout.phases }, (_, index) => phaseCard(open, layout, index, closed)),
    row("div", "offset", start.element),
    row("label", "adaptive", adaptive),
    h("div", { class: "row" }, add, remove),
  ];
}

/** A time that is typed out of bounds becomes the nearest within them. */
function secondsField(open: OpenSignal, label: Label, least: number, change: Change): Field<number> {
  const most = open.store.level.longestPhase;
  return stepper({ ...label, least, most, unit: say("unit-seconds") }, (next) =>
    change((value) => clamp(next(value), least, most)),
  );
}

/** The first seconds of a run to scale, one cycle of them, with a track for each light. */
function timeline(open: OpenSignal, { phases, lights }: SignalLayout, closed: AbortSignal): HTMLElement {
  const { phaseChange } = open.store.level;
  const names = h("div", { class: "names" }, ...lights.map(({ letter }) => h("b", {}, letter)));
  const cycle = (): HTMLElement[] =>
    Array.from({ length: phases }, (_, index) => phaseColumn(open, lights, index, closed));
  // An offset slides the end of the cycle before into view.
  const cycles = h("div", { class: "cycles" }, ...cycle(), ...cycle());
  const caption = h("small");
  follow(() => {
    const { plan } = open;
    if (!plan) return;
    const total = plan.phases.reduce((sum, { seconds }) => sum + seconds + phaseChange, 0);
    cycles.style.setProperty("--late", `${(plan.offset % total) / total}`);
    caption.textContent = say("signal-cycle", { adaptive: plan.adaptive, seconds: Number(total.toFixed(1)) });
  }, closed);
  return h("div", {}, h("div", { class: "timeline" }, names, h("div", { class: "span" }, cycles)), caption);
}

function phaseColumn(open: OpenSignal, lights: Light[], index: number, closed: AbortSignal): HTMLElement {
  const { phaseChange } = open.store.level;
  const tracks = lights.map(({ cell }) => ({ cell, track: h("i") }));
  const column = h("div", { class: "column" }, ...tracks.map(({ track }) => track));
  follow(() => {
    const { seconds = 0, green = [] } = open.plan?.phases[index] ?? {};
    column.style.flexGrow = `${seconds + phaseChange}`;
    column.style.setProperty("--change", `${(100 * seconds) / (seconds + phaseChange)}%`);
    for (const { cell, track } of tracks) track.classList.toggle("green", hasCell(green, cell));
  }, closed);
  return open.standsForPhase(column, index);
}

function phaseCard(
  open: OpenSignal,
  { phases, lights }: SignalLayout,
  index: number,
  closed: AbortSignal,
): HTMLElement {
  const number = index + 1;
  const length = secondsField(open, labelled("phase-length", { number }), 1, (next) =>
    open.changePhase(index, (phase) => {
      phase.seconds = next(phase.seconds);
    }),
  );
  length.element.dataset.setting = `${index}`;
  follow(() => {
    const phase = open.plan?.phases[index];
    if (phase) length.show(phase.seconds);
  }, closed);
  const toggles = lights.map(({ cell, facing, letter }) => {
    const content = [letter, icon(facing)];
    const toggle = button({ ...labelled("phase-light", { number, letter }), content, look: "chip" }, () =>
      open.changePhase(index, (phase) => {
        const others = phase.green.filter((it) => !sameCell(it, cell));
        phase.green = others.length < phase.green.length ? others : [...others, cell];
      }),
    );
    toggle.dataset.light = `${cell.row},${cell.column}`;
    follow(() => setPressed(toggle, hasCell(open.plan?.phases[index]?.green ?? [], cell)), closed);
    return toggle;
  });
  const drop = button({ ...labelled("phase-remove", { number }), icon: "close", look: "quiet" }, () =>
    open.change((plan) => plan.phases.splice(index, 1)),
  );
  drop.disabled = phases === 1;
  const head = h(
    "div",
    { class: "row" },
    h("strong", {}, say("phase-name", { number })),
    length.element,
    drop,
  );
  return open.standsForPhase(
    h("div", { class: "phase" }, head, h("div", { class: "greens" }, ...toggles)),
    index,
  );
}
