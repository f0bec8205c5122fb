import type { CarLook, Demand, DraftFlow, TrafficDraftView } from "../../../backend/generated";
import { artElement } from "../../../board/art/pen";
import { carArt } from "../../../board/art/vehicle";
import { button, setPressed } from "../../../kit/controls";
import { h } from "../../../kit/dom";
import { textField } from "../../../kit/field";
import { refill } from "../../../kit/focus";
import { icon } from "../../../kit/icons";
import { KEYS } from "../../../kit/keymap";
import { onKeys } from "../../../kit/shortcuts";
import { toast } from "../../../kit/toast";
import { type NumberOptions, numberField } from "../fields";
import type { TrafficDraft } from "./draft";

const FIGURES: [Demand, NumberOptions][] = [
  ["count", { label: "Cars", least: 1 }],
  ["interval", { label: "Seconds apart", step: 0.5 }],
  ["start", { label: "First after", tip: "Seconds until the first car" }],
  [
    "jitter",
    { label: "Jitter", step: 0.1, most: 1, tip: "Each car comes late by up to this part of the gap" },
  ],
];

/** A car, with its number if others have its colour, and a warning if it lacks something. */
function flowTab(
  { colorWords, group, lack }: DraftFlow,
  look: CarLook | undefined,
  choose: () => void,
): HTMLElement {
  const label = group ? `Group ${group} of the ${colorWords} cars` : `The ${colorWords} cars`;
  const content = [
    look && artElement(carArt(look), 40),
    group !== null && h("b", {}, `${group}`),
    lack && icon("warning"),
  ];
  return button({ label, content, tip: lack ?? label }, choose);
}

/** The colours of car, one of which is chosen, with that one's paint and demand. */
export function carsPanel({ store, draft, edit, closed }: TrafficDraft): HTMLElement {
  const { memory } = store;
  const chosen = (): DraftFlow | undefined => draft().flows[memory.flow];
  const choose = (flow: number): void => {
    memory.flow = flow;
    store.announce();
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
  const recolor = async (color: string, flow = memory.flow): Promise<void> => {
    await edit(() => ({ kind: "recolor", flow, color }));
    const painted = draft().flows[flow];
    if (painted?.group) toast(`Other cars are ${painted.colorWords} too. Players will see no difference.`);
  };
  const swatches = draft().palette.map(({ name, rgb }, index) => {
    const words = draft().paletteWords[index];
    const swatch = button({ label: `Paint them ${words}`, content: [] }, () => recolor(name));
    swatch.style.background = draft().palettePaint[index] ?? name;
    return { name, words, rgb, swatch };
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
    const { looks } = view.picture;
    // Buttons that were made anew between a press and its release would lose the click.
    const listing = JSON.stringify([looks, view.flows.map(({ color, lack }) => [color, lack])]);
    if (listing !== listed) {
      listed = listing;
      const tab = (flow: DraftFlow, index: number): HTMLElement =>
        flowTab(flow, looks[index], () => choose(index));
      refill(tabs, ...view.flows.map(tab));
    }
    tabs.querySelectorAll("button").forEach((tab, flow) => {
      setPressed(tab, flow === memory.flow);
    });
  };
  store.watch(() => {
    memory.flow = Math.max(0, Math.min(memory.flow, draft().flows.length - 1));
    showTabs(draft());
    const flow = chosen();
    details.hidden = remove.disabled = !flow;
    if (!flow) return;
    color.show(flow.color.name);
    const taken = draft().flows.flatMap((other) => (other === flow ? [] : [`${other.color.rgb}`]));
    for (const { name, words, rgb, swatch } of swatches) {
      const isTaken = taken.includes(`${rgb}`);
      swatch.classList.toggle("chosen", name === flow.color.name);
      swatch.classList.toggle("taken", isTaken);
      swatch.dataset.tip = isTaken ? `Other cars are ${words} already` : `Paint them ${words}`;
    }
    for (const { figure, field } of figures) field.show(flow[figure]);
  }, closed);

  const heading = h("div", { class: "row heading" }, h("h2", {}, "Cars"), h("div", {}, add, remove));
  return h("section", { class: "editor-cars" }, heading, tabs, details);
}
