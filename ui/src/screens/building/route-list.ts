// Each colour's demand, and whether it can reach its flag from each of its entrances.

import type { DesignView, RouteView } from "../../backend/generated";
import { OPPOSITE, sameCell } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Mark } from "../../board/scene";
import { type Child, fill, h, onAttention } from "../../kit/dom";
import { type Folding, fold } from "../../kit/fold";
import { icon } from "../../kit/icons";
import { watch } from "../../kit/state";
import { say } from "../../kit/words";
import { frames } from "../../shared/traffic/art/marks";
import { paintWholeRoute } from "../../shared/traffic/art/routes";
import {
  type FlowGroup,
  flowSummary,
  groupFlows,
  shortList,
  vehiclePicture,
} from "../../shared/traffic/flows";
import type { Mode } from "../../shared/traffic/mode";
import type { TrafficScene } from "../../shared/traffic/scene";

/** So many deadlines fit beside the heading. */
const MOST_REMINDERS = 2;

export function stateLabel(words: string, isGood: boolean): HTMLElement {
  return h("small", { class: isGood ? "state connected" : "state" }, words, isGood && icon("check"));
}

function routeState({ connected, cells }: RouteView): HTMLElement {
  const state = connected ? "route-connected" : cells.length > 1 ? "route-short" : "route-missing";
  return stateLabel(say(state), connected);
}

/** A row that shows its route on the board when it is pointed at. */
function routeRow(scene: TrafficScene, { flow }: FlowGroup, route: RouteView, content: Child): HTMLElement {
  const row = h("li", { class: "route", tabindex: 0 }, content);
  const look = scene.looks[route.flow];
  const highlight: Mark = (brush) => {
    if (look) paintWholeRoute(brush, route, look);
    frames([...route.cells.slice(0, 1), flow.exit], PALETTE.focus)(brush);
  };
  onAttention(row, (has) => scene.mark("attention", has ? highlight : undefined));
  return row;
}

function groupRow(scene: TrafficScene, group: FlowGroup, design: DesignView): HTMLElement {
  const { flow, index } = group;
  const routes = design.routes.filter((route) => route.flow === index);
  const summary = (state?: Child): HTMLElement => flowSummary(group, scene.looks, state);
  if (flow.stage > design.stage)
    return h("li", { class: "later" }, summary(stateLabel(say("from-stage", { stage: flow.stage }), false)));
  const [only] = routes;
  if (only && routes.length === 1) return routeRow(scene, group, only, summary(routeState(only)));
  const entrances = shortList(routes, (route) => {
    const inward = flow.entrances.find(([gate]) => sameCell(gate, route.cells[0]))?.[1] ?? "right";
    const from = h("small", {}, say("route-from", { side: OPPOSITE[inward] }));
    return routeRow(scene, group, route, h("div", { class: "row" }, from, routeState(route)));
  });
  return h("li", {}, summary(), entrances);
}

/** The tightest deadlines, which stay in sight while the list is shut. */
function reminders({ looks }: TrafficScene, groups: FlowGroup[]): HTMLElement[] {
  return groups
    .flatMap(({ flow: { deadline, colorWords, kind }, index }) =>
      deadline === null ? [] : { deadline, index, who: { color: colorWords, kind } },
    )
    .sort((a, b) => a.deadline - b.deadline)
    .slice(0, MOST_REMINDERS)
    .map(({ deadline, index, who }) =>
      h(
        "small",
        { class: "deadline when-shut", "data-tip": say("deadline-reminder", { ...who, deadline }) },
        vehiclePicture(looks[index], 22),
        say("seconds-plain", { time: deadline }),
      ),
    );
}

export function routeList({ scene, store, closed }: Mode, folding: Folding): HTMLElement {
  const [heading, deadlines, list] = [h("span"), h("span", { class: "row" }), h("div", { class: "flows" })];
  const groups = groupFlows(store.level.flows);
  watch(
    () => store.design,
    (design) => {
      const routes = design.routes.filter(({ flow }) => groups.some(({ index }) => index === flow));
      const connected = routes.filter((route) => route.connected).length;
      const present = groups.filter(({ flow }) => flow.stage <= design.stage);
      const later = groups.filter((group) => !present.includes(group));
      fill(heading, say("routes-heading", { connected, routes: routes.length }));
      fill(deadlines, ...reminders(scene, present));
      fill(
        list,
        shortList([...present, ...later], (group) => groupRow(scene, group, design)),
      );
      scene.mark("attention", undefined);
    },
    closed,
  );
  return fold({ name: "routes", heading, beside: [deadlines], body: [list] }, folding);
}
