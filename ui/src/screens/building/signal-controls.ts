// The controls of a signal: its phases, their greens and lengths, its offset and whether it adapts.

import { dequal } from "dequal/lite";
import { clamp, hasCell, sameCell } from "../../board/geometry";
import { button, setPressed } from "../../kit/controls";
import { h } from "../../kit/dom";
import type { Field } from "../../kit/field";
import { icon } from "../../kit/icons";
import { play } from "../../kit/sound/play";
import { follow } from "../../kit/state";
import { type Change, stepper } from "../../kit/stepper";
import { type Label, labelled, say } from "../../kit/words";
import type { Light, OpenSignal } from "./open-signal";
import { SHORTEST_GREEN, signalBar } from "./signal-bar";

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
    signalBar(open, layout.phases, layout.lights, closed),
    ...Array.from({ length: layout.phases }, (_, index) => phaseCard(open, layout, index, closed)),
    row("div", "offset", start.element),
    ...(open.store.level.withheld.includes("adaptive") ? [] : [row("label", "adaptive", adaptive)]),
    copyButtons(open, closed),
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

/** Only a design with another signal has any use for them. */
function copyButtons(open: OpenSignal, closed: AbortSignal): HTMLElement {
  const copy = button({ ...labelled("timing-copy"), icon: "copy", look: "chip" }, () => {
    open.copied.value = open.plan;
  });
  const paste = button({ ...labelled("timing-paste"), icon: "paste", look: "chip" }, async () => {
    if (!open.copied.value) return;
    await open.takeTiming(open.copied.value);
    play("pick");
  });
  const row = h("div", { class: "row" }, copy, paste);
  follow(() => {
    const isCopied = dequal(open.copied.value, open.plan);
    row.hidden = open.store.design.signals.length < 2;
    paste.disabled = !open.copied.value || isCopied;
    setPressed(copy, isCopied);
  }, closed);
  return row;
}

function phaseCard(
  open: OpenSignal,
  { phases, lights }: SignalLayout,
  index: number,
  closed: AbortSignal,
): HTMLElement {
  const number = index + 1;
  const length = secondsField(open, labelled("phase-length", { number }), SHORTEST_GREEN, (next) =>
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
  const allRed = h("small", {}, say("phase-all-red"));
  follow(() => {
    allRed.hidden = open.plan?.phases[index]?.green.length !== 0;
  }, closed);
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
    h("div", { class: "phase" }, head, h("div", { class: "greens" }, ...toggles, allRed)),
    index,
  );
}
