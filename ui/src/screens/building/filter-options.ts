import type { CarLook, Filter, FlowView, VehicleKind } from "../../backend/generated";
import { VEHICLES } from "../../board/art/generated";
import { spriteArt } from "../../board/art/painter";
import { artElement } from "../../board/art/pen";
import { button, setPressed } from "../../kit/controls";
import { type Child, h } from "../../kit/dom";
import { play } from "../../kit/sound/play";
import { follow } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import type { Mode } from "../../shared/traffic/mode";

type Color = Filter["colors"][number];

const isSame = (one: Color | VehicleKind, other: Color | VehicleKind): boolean => `${one}` === `${other}`;

function toggled<Item extends Color | VehicleKind>(items: Item[], item: Item): Item[] {
  const others = items.filter((it) => !isSame(it, item));
  return others.length < items.length ? others : [...items, item];
}

/** The Filter tool's options: the colours and the kinds of vehicle that a new filter lets through. */
export function filterOptions({ scene, store, memory: { tool, clicks }, closed }: Mode): HTMLElement {
  const chip = (who: string, content: Child[], item: Color | VehicleKind, next: (now: Filter) => Filter) => {
    const element = button({ ...labelled("filter-admit", { who }), content, look: "chip" }, () => {
      clicks.value = { ...clicks.value, filter: next(clicks.value.filter) };
      play("pick");
    });
    follow(() => {
      const { colors, kinds } = clicks.value.filter;
      setPressed(
        element,
        [...colors, ...kinds].some((it) => isSame(it, item)),
      );
    }, closed);
    return element;
  };
  const colorChip = ({ color: { rgb }, colorWords }: FlowView, look?: CarLook): HTMLElement =>
    chip(colorWords, [look && artElement(spriteArt(look.flag), 24)], rgb, (now) => ({
      ...now,
      colors: toggled(now.colors, rgb),
    }));
  const kindChip = (kind: VehicleKind): HTMLElement => {
    const name = say(`vehicles-${kind}`);
    return chip(name, [artElement(spriteArt(VEHICLES[kind]), 26), name], kind, (now) => ({
      ...now,
      kinds: toggled(now.kinds, kind),
    }));
  };
  const { flows } = store.level;
  const colors = flows.flatMap((flow, index) =>
    flows.findIndex(({ color }) => isSame(color.rgb, flow.color.rgb)) === index
      ? [colorChip(flow, scene.looks[index])]
      : [],
  );
  const kinds = [...new Set(flows.map(({ kind }) => kind))];
  const element = h(
    "div",
    { class: "options filter-options" },
    h("span", {}, say("filter-only")),
    ...colors,
    ...(kinds.length > 1 ? kinds.map(kindChip) : []),
  );
  follow(() => {
    element.hidden = tool.value !== "filter";
  }, closed);
  return element;
}
