// What the side says about the design while the player builds.

import type { Advice, RouteView } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { carArt } from "../../board/art/vehicle";
import { centre, OPPOSITE, offset, type Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { fill, h, onAttention } from "../../shell/dom";
import { count } from "../../shell/format";
import { icon } from "../../shell/icons";
import { badges, frames } from "../art/marks";
import { paintWholeRoute } from "../art/routes";
import type { Mode } from "../screen";

/** Longer lists end with a count of the rest. */
const MOST_ROWS = 24;
const SIDES = { up: "top", right: "right", down: "bottom", left: "left" };

function list<Item>(items: Item[], row: (item: Item, index: number) => HTMLElement): HTMLElement {
  const rest =
    items.length > MOST_ROWS && h("li", {}, h("small", {}, `and ${items.length - MOST_ROWS} more`));
  return h("ul", {}, ...items.slice(0, MOST_ROWS).map(row), rest);
}

/** Each colour's demand, and whether it can reach its flag from each of its entrances. */
export function routeList({ scene, workshop, closed }: Mode): HTMLElement {
  const section = h("section", { class: "routes" });
  const { flows } = workshop.level;
  const sides = flows.flatMap(({ entrances }) => entrances.map(([, inward]) => SIDES[OPPOSITE[inward]]));

  const routeRow = ([route, side]: [RouteView, string | undefined]): HTMLElement => {
    const { connected, cells } = route;
    const state = connected ? "connected" : cells.length > 1 ? "stops short" : "no road yet";
    const row = h(
      "li",
      { class: `route row ${connected ? "connected" : "broken"}` },
      `From the ${side}`,
      h("span", {}, state, icon(connected ? "check" : "close")),
    );
    const look = scene.looks[route.flow];
    onAttention(row, (has) => {
      scene.mark(
        "attention",
        has && look
          ? (brush) => {
              paintWholeRoute(brush, route, look);
              frames(
                [...cells.slice(0, 1), ...flows.slice(route.flow, route.flow + 1).map(({ exit }) => exit)],
                PALETTE.focus,
              )(brush);
            }
          : undefined,
      );
    });
    return row;
  };

  workshop.watch(({ routes }) => {
    const withSides = routes.map((route, index): [RouteView, string | undefined] => [route, sides[index]]);
    const rows = list(flows, (flow, index) => {
      const look = scene.looks[index];
      const demand = h("small", {}, flow.count > 1 ? ` · one every ${flow.interval} s` : "");
      const title = h(
        "div",
        { class: "flow" },
        look && artElement(carArt(look), 40),
        h("p", {}, h("strong", {}, count(flow.count, "car")), demand),
      );
      return h(
        "li",
        { "aria-label": flow.color.name },
        title,
        list(
          withSides.filter(([route]) => route.flow === index),
          routeRow,
        ),
      );
    });
    const connected = routes.filter((route) => route.connected).length;
    fill(section, h("h2", {}, `Routes · ${connected} of ${routes.length}`), rows);
    scene.mark("attention", undefined);
  }, closed);
  return section;
}

/** The warnings, each with a badge on the board. Missing routes are left to the route list. */
export function warningList({ scene, workshop, closed }: Mode): HTMLElement {
  const section = h("section", { class: "warnings" });
  const row = ({ message, cells }: Advice): HTMLElement => {
    const item = h("li", { class: "note caution" }, icon("warning"), message);
    onAttention(item, (has) => scene.mark("attention", has ? frames(cells, PALETTE.caution) : undefined));
    return item;
  };
  workshop.watch(({ advice }) => {
    const warnings = advice.filter(({ kind }) => kind !== "no-route");
    fill(section, ...(warnings.length > 0 ? [h("h2", {}, "Warnings"), list(warnings, row)] : []));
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
  }, closed);
  return section;
}
