// Chooses the route that the time-distance diagram is of.

import { computed } from "@preact/signals-core";
import type { DesignView } from "../../../backend/generated";
import { artElement } from "../../../board/art/pen";
import { carArt } from "../../../board/art/vehicle";
import { cellKey, OPPOSITE, sameCell } from "../../../board/geometry";
import { button } from "../../../kit/controls";
import { fill, h } from "../../../kit/dom";
import { following } from "../../../kit/focus";
import { follow } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import type { Mode } from "../../../shared/traffic/mode";

/** The indexes of the routes, with only the first of those that run over the same cells. */
function differentRoutes({ routes }: DesignView): number[] {
  const ways = routes.map(({ cells }) => `${cells.map(cellKey)}`);
  const first = new Map(ways.map((way, index) => [way, index] as const).reverse());
  return [...first.values()].sort((a, b) => a - b);
}

/** The route with the most lights, or of those the longest. */
export function bestRoute({ routes, signals }: DesignView): number {
  const lit = new Set(signals.flatMap(({ lights }) => lights.map(cellKey)));
  const merits = routes.map(
    ({ cells }) => cells.filter((it) => lit.has(cellKey(it))).length - 1 / cells.length,
  );
  return merits.reduce((best, merit, index) => (merit > (merits[best] ?? 0) ? index : best), 0);
}

export function routeChoice({ scene, store, memory }: Mode, closed: AbortSignal): HTMLElement {
  const choices = computed(() => differentRoutes(store.design));
  const turn = (by: 1 | -1): HTMLButtonElement =>
    button(
      {
        ...labelled(by > 0 ? "route-next" : "route-previous"),
        icon: by > 0 ? "right" : "left",
        look: "quiet",
      },
      () => {
        memory.diagramRoute.value = following(choices.value, memory.diagramRoute.value, by);
      },
    );
  const [previous, name, next] = [turn(-1), h("div", { class: "who" }), turn(1)];
  follow(() => {
    const route = store.design.routes[memory.diagramRoute.value ?? 0];
    const [flow, look] = route ? [store.level.flows[route.flow], scene.looks[route.flow]] : [];
    const [gate, inward] = flow?.entrances.find(([gate]) => sameCell(gate, route?.cells[0])) ?? [];
    name.ariaLabel = flow?.colorWords ?? null;
    fill(
      name,
      look && artElement(carArt(look), 30),
      gate && inward && say("arrivals-gate", { side: OPPOSITE[inward], ...gate }),
    );
    previous.disabled = next.disabled = choices.value.length < 2;
  }, closed);
  return h("div", { class: "route-choice" }, previous, name, next);
}
