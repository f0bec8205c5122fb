// Who has to go where, as the side panel lists it.

import { dequal } from "dequal/lite";
import type { CarLook, Direction, FlowView, VehicleKind } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { carArt } from "../../board/art/vehicle";
import { OPPOSITE } from "../../board/geometry";
import { type Child, h } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { listed, say } from "../../kit/words";
import { pace } from "./pace";

/** Longer lists end with a count of the rest. */
const MOST_ROWS = 24;

/** Flows that differ only in their timing are one colour's waves, and are listed together. */
export interface FlowGroup {
  /** The first of them, and its index in the level. */
  flow: FlowView;
  index: number;
  waves: FlowView[];
}

export function shortList<Item>(items: Item[], row: (item: Item) => HTMLElement): HTMLElement {
  const rest =
    items.length > MOST_ROWS &&
    h("li", {}, h("small", {}, say("list-rest", { count: items.length - MOST_ROWS })));
  return h("ul", {}, ...items.slice(0, MOST_ROWS).map(row), rest);
}

/** Those with a deadline come first, since nothing on the board tells of it. */
export function groupFlows(flows: FlowView[]): FlowGroup[] {
  const groups: FlowGroup[] = [];
  const trips = flows.map(({ color, kind, deadline, stage, entrances, exit }) => ({
    color,
    kind,
    deadline,
    stage,
    entrances,
    exit,
  }));
  flows.forEach((flow, index) => {
    const group = groups.find((it) => dequal(trips[it.index], trips[index]));
    if (group) group.waves.push(flow);
    else groups.push({ flow, index, waves: [flow] });
  });
  return groups.sort((a, b) => Number(a.flow.deadline === null) - Number(b.flow.deadline === null));
}

/** Such as "3 lorries". Several kinds together are vehicles. */
export function vehicleCount(count: number, kinds: VehicleKind[]): string {
  const [kind = "car"] = kinds;
  return say("vehicle-count", { count, kind: kinds.every((it) => it === kind) ? kind : "mixed" });
}

/** Such as "Left to right". With no `inward`, it says only where they go. */
export function wayWords({ exit, outward }: FlowView, inward?: Direction): string {
  const to = { to: outward ?? "inside", ...exit };
  return inward ? say("route-way", { from: OPPOSITE[inward], ...to }) : say("route-to", to);
}

export function vehiclePicture(look: CarLook | undefined, size: number): Child {
  return look && h("span", { class: "picture" }, artElement(carArt(look), look.halves ? 1.4 * size : size));
}

/** A colour's picture, number, way, timing and deadline. `state` stands beside its number. */
export function flowSummary({ flow, index, waves }: FlowGroup, looks: CarLook[], state?: Child): HTMLElement {
  const { colorWords, kind, deadline, entrances } = flow;
  const cars = waves.reduce((sum, wave) => sum + wave.count, 0);
  const way = wayWords(flow, entrances.length === 1 ? entrances[0]?.[1] : undefined);
  const title = h("strong", {}, say("demand-cars", { cars, color: colorWords, kind }));
  return h(
    "div",
    { class: "flow" },
    vehiclePicture(looks[index], 30),
    h("div", { class: "row" }, title, state),
    h("small", {}, listed([way, pace(waves)])),
    deadline !== null &&
      h("small", { class: "deadline" }, icon("clock"), say("demand-deadline", { deadline })),
    kind === "bus" && h("small", {}, say("demand-bus")),
  );
}
