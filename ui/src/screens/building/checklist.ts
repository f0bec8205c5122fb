// What the side says about the design while the player builds.

import { dequal } from "dequal/lite";
import type { Advice, FlowView, RouteView } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { carArt } from "../../board/art/vehicle";
import { centre, OPPOSITE, offset, type Point, sameCell } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Mark } from "../../board/scene";
import { fill, h, onAttention } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { watch } from "../../kit/state";
import { say } from "../../kit/words";
import { badges, frames } from "../../shared/traffic/art/marks";
import { paintWholeRoute } from "../../shared/traffic/art/routes";
import type { Mode } from "../../shared/traffic/mode";
import { withPlaces } from "../../shared/traffic/places";
import type { TrafficScene } from "../../shared/traffic/scene";
import { pace } from "./pace";

/** Longer lists end with a count of the rest. */
const MOST_ROWS = 24;

function list<Item>(items: Item[], row: (item: Item) => HTMLElement): HTMLElement {
  const rest =
    items.length > MOST_ROWS &&
    h("li", {}, h("small", {}, say("list-rest", { count: items.length - MOST_ROWS })));
  return h("ul", {}, ...items.slice(0, MOST_ROWS).map(row), rest);
}

/** Flows that differ only in their timing are one colour's waves, and are listed together. */
function groupFlows(flows: FlowView[]): { first: number; waves: FlowView[] }[] {
  const groups: { first: number; waves: FlowView[] }[] = [];
  const trips = flows.map(({ color, kind, deadline, stage, entrances, exit }) => ({
    color,
    kind,
    deadline,
    stage,
    entrances,
    exit,
  }));
  flows.forEach((flow, index) => {
    const group = groups.find(({ first }) => dequal(trips[first], trips[index]));
    if (group) group.waves.push(flow);
    else groups.push({ first: index, waves: [flow] });
  });
  return groups;
}

function demand(waves: FlowView[]): HTMLElement {
  const cars = waves.reduce((sum, wave) => sum + wave.count, 0);
  const { colorWords = "", kind = "car", deadline = null } = waves[0] ?? {};
  return h(
    "p",
    {},
    h("strong", {}, say("demand-cars", { cars, color: colorWords, kind })),
    pace(waves),
    deadline !== null && h("small", {}, say("demand-deadline", { deadline })),
    kind === "bus" && h("small", {}, say("demand-bus")),
  );
}

function routeRow(scene: TrafficScene, route: RouteView, { entrances, exit }: FlowView): HTMLElement {
  const { connected, cells } = route;
  const [entrance = exit, inward = "right"] = entrances.find(([gate]) => sameCell(gate, cells[0])) ?? [];
  const state = say(connected ? "route-connected" : cells.length > 1 ? "route-short" : "route-missing");
  const row = h(
    "li",
    { class: `route row ${connected ? "connected" : "broken"}`, tabindex: 0 },
    say("route-from", { side: OPPOSITE[inward] }),
    h("span", {}, state, icon(connected ? "check" : "close")),
  );
  const look = scene.looks[route.flow];
  const highlight: Mark = (brush) => {
    if (look) paintWholeRoute(brush, route, look);
    frames([entrance, exit], PALETTE.focus)(brush);
  };
  onAttention(row, (has) => scene.mark("attention", has ? highlight : undefined));
  return row;
}

/** Each colour's demand, and whether it can reach its flag from each of its entrances. */
export function routeList({ scene, store, closed }: Mode): HTMLElement {
  const section = h("section", { class: "routes" });
  const groups = groupFlows(store.level.flows);
  watch(
    () => store.design,
    (design) => {
      const routes = design.routes.filter(({ flow }) => groups.some(({ first }) => first === flow));
      const rows = list(groups, ({ first, waves }) => {
        const [look, flow] = [scene.looks[first], waves[0]];
        const own = routes.filter((route) => route.flow === first);
        return h(
          "li",
          { "aria-label": flow?.colorWords },
          h("div", { class: "flow" }, look && artElement(carArt(look), look.halves ? 60 : 40), demand(waves)),
          flow && list(own, (route) => routeRow(scene, route, flow)),
          flow &&
            flow.stage > design.stage &&
            h("div", { class: "route row later" }, say("from-stage", { stage: flow.stage })),
        );
      });
      const connected = routes.filter((route) => route.connected).length;
      fill(section, h("h2", {}, say("routes-heading", { connected, routes: routes.length })), rows);
      scene.mark("attention", undefined);
    },
    closed,
  );
  return section;
}

/** The warnings, each with a badge on the board. Missing routes are left to the route list. */
export function warningList({ scene, store, closed }: Mode): HTMLElement {
  const section = h("section", { class: "warnings" });
  const row = ({ message, cells }: Advice): HTMLElement => {
    const words = h("p", {}, ...withPlaces(scene, message));
    const item = h("li", { class: "note caution" }, icon("warning"), words);
    onAttention(item, (has) => scene.mark("attention", has ? frames(cells, PALETTE.caution) : undefined));
    return item;
  };
  watch(
    () => store.design,
    ({ advice }) => {
      const warnings = advice.filter(({ kind }) => kind !== "no-route");
      fill(
        section,
        ...(warnings.length > 0 ? [h("h2", {}, say("warnings-heading")), list(warnings, row)] : []),
      );
      const corners = warnings
        .flatMap(({ cells }) => cells.slice(0, 1))
        .map((cell) => offset(centre(cell), "up", 0.32, -0.32));
      scene.mark(
        "warnings",
        badges(
          corners.map((corner): [Point, string] => [corner, "!"]),
          PALETTE.caution,
          PALETTE.ink,
        ),
      );
    },
    closed,
  );
  return section;
}
