import type { Demand, DraftFlow, TrafficDraftView } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { carArt } from "../../board/art/vehicle";
import { css, paintwork } from "../../board/palette";
import { button, setPressed } from "../../shell/controls";
import { h } from "../../shell/dom";
import { textField } from "../../shell/field";
import { refill } from "../../shell/focus";
import { KEYS } from "../../shell/keymap";
import { onKeys } from "../../shell/shortcuts";
import { flowLooks } from "../../traffic/layout";
import { type NumberOptions, numberField } from "../fields";
import type { Drafting } from "./bench";

const FIGURES: [Demand, NumberOptions][] = [
  ["count", { label: "Cars", least: 1 }],
  ["interval", { label: "Seconds apart", step: 0.5 }],
  ["start", { label: "First after", tip: "Seconds until the first car" }],
  [
    "jitter",
    { label: "Jitter", step: 0.1, most: 1, tip: "Each car comes late by up to this part of the gap" },
  ],
];

/** The colours of car, one of which is chosen, with that one's paint and demand. */
export function carsPanel({ desk, draft, edit, closed }: Drafting): HTMLElement {
  const { memory } = desk;
  const chosen = (): DraftFlow | undefined => draft().flows[memory.flow];
  const choose = (flow: number): void => {
    memory.flow = flow;
    desk.announce();
  };
  onKeys(KEYS.nextColour, () => choose((memory.flow + 1) % Math.max(1, draft().flows.length)), closed);
  const add = button(
    { label: "Add a colour", icon: "plus", look: "quiet", keys: KEYS.addColour },
    async () => {
      await edit(() => ({ kind: "add-flow" }));
      memory.tool = "Entrance";
      choose(draft().flows.length - 1);
    },
  );
  const remove = button({ label: "Remove this colour", icon: "trash", look: "quiet" }, () =>
    edit(() => ({ kind: "remove-flow", flow: memory.flow })),
  );

  /** What is typed belongs to the colour that was chosen then, even if a click on another ends the typing. */
  const recolor = (color: string, flow = memory.flow): Promise<void> =>
    edit(() => ({ kind: "recolor", flow, color }));
  const swatches = draft().palette.map(({ name, rgb }) => {
    const swatch = button({ label: `Paint them ${name}`, content: [] }, () => recolor(name));
    swatch.style.background = css(paintwork(rgb));
    return { name, swatch };
  });
  const color = textField("Colour", recolor);
  const figures = FIGURES.map(([figure, options]) => {
    const field = numberField(options, (next) => {
      const { flow } = memory;
      void edit(({ flows }) => ({
        kind: "set-demand",
        flow,
        figure,
        value: next(flows[flow]?.[figure] ?? 0),
      }));
    });
    return { figure, field };
  });

  const tabs = h("div", { class: "flows" });
  const details = h(
    "div",
    { class: "stack" },
    h("div", { class: "swatches" }, ...swatches.map(({ swatch }) => swatch)),
    h(
      "div",
      { class: "row editor-number" },
      h("span", { "data-tip": "A CSS colour name or #rrggbb" }, "Colour"),
      color.element,
    ),
    ...figures.map(({ field }) => field.element),
  );
  let listed = "";
  const showTabs = (view: TrafficDraftView): void => {
    const looks = flowLooks(view);
    // Buttons that were made anew between a press and its release would lose the click.
    if (JSON.stringify(looks) !== listed) {
      listed = JSON.stringify(looks);
      const tab = (look: (typeof looks)[number], flow: number): HTMLElement =>
        button(
          { label: `The ${view.flows[flow]?.color.name} cars`, content: [artElement(carArt(look), 40)] },
          () => choose(flow),
        );
      refill(tabs, ...looks.map(tab));
    }
    tabs.querySelectorAll("button").forEach((tab, flow) => {
      setPressed(tab, flow === memory.flow);
    });
  };
  desk.watch(() => {
    memory.flow = Math.max(0, Math.min(memory.flow, draft().flows.length - 1));
    showTabs(draft());
    const flow = chosen();
    details.hidden = remove.disabled = !flow;
    if (!flow) return;
    color.show(flow.color.name);
    for (const { name, swatch } of swatches) swatch.classList.toggle("chosen", name === flow.color.name);
    for (const { figure, field } of figures) field.show(flow[figure]);
  }, closed);

  const heading = h("div", { class: "row heading" }, h("h2", {}, "Cars"), h("div", {}, add, remove));
  return h("section", { class: "editor-cars" }, heading, tabs, details);
}
