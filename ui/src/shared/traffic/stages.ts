// A town that grows: where the player is, what is to come, and the way on.

import type { Report } from "../../backend/generated";
import { spriteArt } from "../../board/art/painter";
import { artElement } from "../../board/art/pen";
import { carArt } from "../../board/art/vehicle";
import { button } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { type Folding, fold } from "../../kit/fold";
import { dollars } from "../../kit/format";
import { KEYS } from "../../kit/keymap";
import { watch } from "../../kit/state";
import { labelled, listed, say } from "../../kit/words";
import type { Mode } from "./mode";

/** The money and the traffic that a stage adds. */
function newcomers({ scene, store: { level } }: Mode, stage: number): Child[] {
  const flows = level.flows.flatMap(({ stage: first, count, colorWords, kind }, index) => {
    const look = scene.looks[index];
    if (first !== stage || !look) return [];
    const words = say("demand-cars", { cars: count, color: colorWords, kind });
    return [{ words, picture: artElement(carArt(look), look.halves ? 44 : 26) }];
  });
  const walkers = level.walkers.flatMap(({ stage: first, count }, index) => {
    const sprite = level.picture.walkers[index];
    if (first !== stage || !sprite) return [];
    return [{ words: say("demand-walkers", { count }), picture: artElement(spriteArt(sprite), 18) }];
  });
  const all = [...flows, ...walkers];
  const words = listed(all.map((it) => it.words));
  return [
    h(
      "span",
      { class: "newcomers", role: "img", "aria-label": words, "data-tip": words },
      ...all.map((it) => it.picture),
    ),
    h("small", {}, say("stage-grant", { grant: dollars(level.grants[stage - 2] ?? 0) })),
  ];
}

/** Nothing in a level without stages. */
export function stagePanel(mode: Mode, folding: Folding): Child {
  const { store, closed } = mode;
  const stages = store.level.grants.length + 1;
  if (stages === 1) return undefined;
  const [heading, list] = [h("span"), h("ul", { "aria-label": say("stages-to-come") })];
  const back = button({ ...labelled("stage-back"), icon: "left", look: "chip" }, () =>
    store.edit({ kind: "previous-stage" }),
  );
  watch(
    () => store.design.stage,
    (stage) => {
      const later = Array.from({ length: stages - stage }, (_, ahead) => stage + 1 + ahead);
      const rows = later.map((number) =>
        h("li", { class: "row" }, h("b", {}, `${number}`), ...newcomers(mode, number)),
      );
      back.hidden = stage === 1;
      fill(heading, say("stage-of", { stage, stages }));
      fill(list, ...(rows.length > 0 ? rows : [h("li", {}, h("small", {}, say("stage-last")))]));
    },
    closed,
  );
  return fold({ name: "stages", heading, beside: [back], body: [list] }, folding);
}

export function hasStageToCome({ stage, stages }: Report): boolean {
  return stage !== stages;
}

/** What is offered for winning a stage before the last. */
export function stageWon(mode: Mode): HTMLElement {
  const { store, build } = mode;
  const next = button(
    { ...labelled("stage-next"), icon: "right", look: "primary", keys: KEYS.nextLevel },
    () => store.edit({ kind: "next-stage" }).then(build),
  );
  return h(
    "section",
    { class: "reward stages" },
    h("h3", {}, say("stage-grows")),
    h("div", { class: "row" }, ...newcomers(mode, store.design.stage + 1)),
    h("small", {}, say("stage-roads-stay")),
    next,
  );
}
