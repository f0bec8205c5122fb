// One light in the time-distance diagram: a band of its greens, which is dragged to change its signal's offset.

import type { ReadonlySignal } from "@preact/signals-core";
import type { Cell, Diagram, DiagramLight } from "../../../backend/generated";
import { PALETTE } from "../../../board/palette";
import { button } from "../../../kit/controls";
import { fill, h, onAttention } from "../../../kit/dom";
import { dragSideways } from "../../../kit/drag";
import { KEYS } from "../../../kit/keymap";
import { chord } from "../../../kit/shortcuts";
import { follow } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import { frames } from "../../../shared/traffic/art/marks";
import type { Mode } from "../../../shared/traffic/mode";
import { percentOf } from "../../../shared/traffic/time-axis";
import type { Forecasts } from "../forecasts";
import { inCycle, type Retiming, TIMING_STEP } from "../retiming";

export interface WaveContext {
  mode: Mode;
  forecasts: Forecasts;
  retiming: Retiming;
  openSignal(light: Cell): void;
}

function greens({ times }: Diagram, light: DiagramLight): HTMLElement[] {
  return light.greens.map(([begin, end]) => {
    const green = h("i");
    green.style.left = percentOf(times, begin);
    green.style.width = percentOf(times, times[0] + end - begin);
    return green;
  });
}

/** `place` counts the route's lights from 0. */
export function lightRow(
  { mode, retiming, openSignal }: WaveContext,
  diagram: ReadonlySignal<Diagram | undefined>,
  place: number,
  closed: AbortSignal,
): { band: HTMLElement; label: HTMLElement } {
  const light = (): DiagramLight | undefined => diagram.value?.lights[place];
  const index = (): number => light()?.signal ?? -1;
  const number = place + 1;
  const [track, offset] = [h("div"), h("span")];
  const name = say("wave-band", { number });
  const band = h(
    "div",
    { class: "band", role: "slider", tabindex: 0, "aria-label": name, "aria-valuemin": 0 },
    track,
  );
  const label = button(
    { ...labelled("wave-light", { number }), content: [h("b", {}, `${number}`), offset], look: "link" },
    () => {
      const cell = light()?.cell;
      if (cell) openSignal(cell);
    },
  );

  follow(() => {
    const [shown, own] = [diagram.value, light()];
    if (shown && own) fill(track, ...greens(shown, own));
  }, closed);
  follow(() => {
    const [shown, own, plan] = [diagram.value, light(), retiming.plan(index())];
    if (!shown || !own || !plan) return;
    const cycle = retiming.cycle(plan);
    // The greens keep up with the pointer while the run that will bear them out is under way.
    const ahead = inCycle(plan.offset - own.offset + cycle / 2, cycle) - cycle / 2;
    track.style.translate = plan.offset === own.offset ? "0" : percentOf(shown.times, shown.times[0] + ahead);
    offset.textContent = say("wave-offset", { seconds: plan.offset });
    Object.assign(band, {
      ariaValueNow: plan.offset,
      ariaValueMax: cycle,
      ariaValueText: offset.textContent,
    });
  }, closed);

  dragSideways(
    band,
    () => {
      const [from, to] = diagram.value?.times ?? [0, 1];
      return retiming.drag(index(), band.clientWidth / (to - from), retiming.delay);
    },
    closed,
  );
  band.addEventListener("keydown", (event) => {
    const by = [KEYS.earlier, KEYS.later].findIndex((keys) => keys.includes(chord(event)));
    if (by < 0) return;
    event.preventDefault();
    void retiming.change(index, (plan) => retiming.delay(plan, by ? TIMING_STEP : -TIMING_STEP));
  });
  for (const part of [band, label]) {
    onAttention(part, (has) => {
      const cell = has ? light()?.cell : undefined;
      mode.scene.mark("attention", cell && frames([cell], PALETTE.focus, 0.45));
    });
  }
  return { band, label };
}
