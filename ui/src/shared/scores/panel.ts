// The side panel's scores: the player's records and medals, and the ways to the chart and to Rush hour.

import { signal } from "@preact/signals-core";
import type { Measure, Progress } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { type Child, h } from "../../kit/dom";
import { refill } from "../../kit/focus";
import { type Folding, fold } from "../../kit/fold";
import { KEYS } from "../../kit/keymap";
import { distinct, follow, watch } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import type { Mode } from "../traffic/mode";
import { showChart } from "./chart";
import { scoreList } from "./score-list";

function actions(mode: Mode): Child[] {
  const chart = { ...labelled("chart"), icon: "chart", look: "chip", keys: KEYS.chart } as const;
  const rushHour = { ...labelled("rush-hour"), icon: "gauge", look: "chip", keys: KEYS.rushHour } as const;
  return [!mode.endTest && button(chart, () => showChart(mode)), button(rushHour, mode.rushHour)];
}

/** A play-test has no records, but it has Rush hour. */
export function scorePanel(mode: Mode, folding: Folding, { isBuilding = false } = {}): HTMLElement {
  const body = h("div", { class: "stack" }, h("small", {}, say("scores-not-kept")));
  const section = fold(
    { name: "scores", heading: say("scores-heading"), beside: actions(mode), body: [body] },
    folding,
  );
  if (mode.endTest) return section;

  const load = async (measure: Measure): Promise<void> => {
    const opening = await saves.changeSlots({ kind: "load-best", measure });
    if (opening) mode.open(opening);
  };
  const progress = signal<Progress>();
  // An edit may clear the design's mark, or bring it back.
  watch(
    () => mode.store.design,
    async () => {
      progress.value = await saves.progress();
    },
    mode.closed,
  );
  const shown = distinct(() => {
    const { scores = [], keptBests = [], help, sharedSlots, current = "" } = progress.value ?? {};
    return { scores, keptBests, help: isBuilding && !sharedSlots?.includes(current) && help };
  });
  follow(() => {
    const { help } = shown();
    const list = scoreList(shown(), load) ?? h("small", {}, say("scores-none"));
    refill(body, list, help && h("small", { class: "mark" }, say(`help-${help}.design`)));
  }, mode.closed);
  return section;
}
