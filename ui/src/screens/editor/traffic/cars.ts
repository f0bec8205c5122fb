import { computed } from "@preact/signals-core";
import type { TrafficEdit } from "../../../backend/generated";
import { artElement } from "../../../board/art/pen";
import { carArt } from "../../../board/art/vehicle";
import { type ButtonOptions, button, setPressed } from "../../../kit/controls";
import { h } from "../../../kit/dom";
import { textField } from "../../../kit/field";
import { refill } from "../../../kit/focus";
import { icon } from "../../../kit/icons";
import { KEYS, type Keys } from "../../../kit/keymap";
import { onKeys } from "../../../kit/shortcuts";
import { distinct, follow, watch } from "../../../kit/state";
import { toast } from "../../../kit/toast";
import { labelled, say } from "../../../kit/words";
import { numberField } from "../fields";
import type { TrafficDraft } from "./draft";
import { DEMAND } from "./entries";
import { vehicleFields } from "./vehicle";

/** A tab for each flow: a car, with its number if others have its colour, and a warning if it lacks something. */
function flowTabs({ store, draft, closed }: TrafficDraft, choose: (flow: number) => void): HTMLElement {
  const element = h("div", { class: "flows" });
  // Buttons that were made anew between a press and its release would lose the click.
  const faces = distinct(() => {
    const { looks } = draft().picture;
    return draft().flows.map(({ colorWords, group, lack }, flow) => ({
      colorWords,
      group,
      lack,
      look: looks[flow],
    }));
  });
  const tabs = computed(() =>
    faces().map(({ colorWords: color, group, lack, look }, flow) => {
      const label = group ? say("cars-group", { color, group }) : say("cars-all", { color });
      const content = [
        look && artElement(carArt(look), 40),
        group !== null && h("b", {}, `${group}`),
        lack && icon("warning"),
      ];
      return button({ id: `flow ${flow}`, label, content, tip: lack ?? label }, () => choose(flow));
    }),
  );
  watch(
    () => tabs.value,
    (made) => refill(element, ...made),
    closed,
  );
  follow(() => {
    for (const [flow, tab] of tabs.value.entries()) setPressed(tab, flow === store.flow.value);
  }, closed);
  return element;
}

/** The colours of car, one of which is chosen, with that one's paint and demand. */
export function carsPanel(traffic: TrafficDraft): HTMLElement {
  const { store, draft, edit, closed } = traffic;
  const choose = (flow: number): void => {
    store.flow.value = flow;
  };
  // The colour that was chosen may have been removed.
  watch(draft, ({ flows }) => choose(Math.max(0, Math.min(store.flow.value, flows.length - 1))), closed);
  onKeys(KEYS.nextColour, () => choose((store.flow.value + 1) % Math.max(1, draft().flows.length)), closed);
  /** Its key works on any tab, though the button is hidden then. */
  const adding = (
    options: ButtonOptions & { keys: Keys },
    make: () => TrafficEdit,
    then: () => void,
  ): HTMLButtonElement => {
    const add = async (): Promise<void> => {
      await edit(make);
      store.tab.value = "traffic";
      choose(draft().flows.length - 1);
      then();
    };
    onKeys(options.keys, add, closed);
    return button({ ...options, look: "quiet" }, add);
  };
  const add = adding(
    { ...labelled("cars-add"), icon: "plus", keys: KEYS.addColour },
    () => ({ kind: "add-flow" }),
    () => {
      store.tool.value = "entrance";
    },
  );
  const duplicate = adding(
    { ...labelled("cars-duplicate"), icon: "duplicate", keys: KEYS.duplicateCars },
    () => ({ kind: "duplicate-flow", flow: store.flow.value }),
    () => {
      store.hasTimeline.value = true;
    },
  );
  const timeline = button(
    { ...labelled("editor-timeline"), icon: "clock", look: "chip", keys: KEYS.arrivals },
    () => {
      store.hasTimeline.value = !store.hasTimeline.value;
    },
  );
  follow(() => setPressed(timeline, store.hasTimeline.value), closed);
  const remove = button({ ...labelled("cars-remove"), icon: "trash", look: "quiet" }, () =>
    edit(() => ({ kind: "remove-flow", flow: store.flow.value })),
  );

  /** What is typed belongs to the colour that was chosen then, even if a click on another ends the typing. */
  const recolor = async (color: string, flow = store.flow.value): Promise<void> => {
    await edit(() => ({ kind: "recolor", flow, color }));
    const painted = draft().flows[flow];
    if (painted?.group) toast(say("cars-alike", { color: painted.colorWords }));
  };
  const swatches = draft().palette.map(({ name, rgb }, index) => {
    const words = draft().paletteWords[index] ?? name;
    const swatch = button({ ...labelled("cars-paint", { color: words }), content: [] }, () => recolor(name));
    swatch.style.background = draft().palettePaint[index] ?? name;
    return { name, words, rgb, swatch };
  });
  // The palette's colours go by the player's words for them, and any other by its name in files.
  const color = textField(labelled("cars-color"), (typed) => {
    const meant = swatches.find(({ words }) => words.toLowerCase() === typed.trim().toLowerCase());
    return recolor(meant && !CSS.supports("color", typed) ? meant.name : typed);
  });
  const figures = DEMAND.map(([figure, options]) => {
    const field = numberField({ ...labelled(`cars-figure-${figure}`), ...options }, (next) => {
      const flow = store.flow.value;
      void edit(({ flows }) => ({
        kind: "set-demand",
        flow,
        figure,
        value: next(flows[flow]?.[figure] ?? 0),
      }));
    });
    return { figure, field };
  });

  const details = h(
    "div",
    { class: "stack" },
    h("div", { class: "swatches" }, ...swatches.map(({ swatch }) => swatch)),
    h(
      "div",
      { class: "row editor-number" },
      h("span", { "data-tip": say("cars-color.tip") }, say("cars-color")),
      color.element,
    ),
    ...figures.map(({ field }) => field.element),
    ...vehicleFields(traffic),
  );
  follow(() => {
    const flow = draft().flows[store.flow.value];
    details.hidden = duplicate.disabled = remove.disabled = !flow;
    if (!flow) return;
    color.show(swatches.find(({ name }) => name === flow.color.name)?.words ?? flow.color.name);
    const taken = draft().flows.flatMap((other) => (other === flow ? [] : [`${other.color.rgb}`]));
    for (const { name, words, rgb, swatch } of swatches) {
      const isTaken = taken.includes(`${rgb}`);
      swatch.classList.toggle("chosen", name === flow.color.name);
      swatch.classList.toggle("taken", isTaken);
      swatch.dataset.tip = say(isTaken ? "cars-paint-taken" : "cars-paint", { color: words });
    }
    for (const { figure, field } of figures) field.show(flow[figure]);
  }, closed);

  const heading = h("div", { class: "row heading" }, timeline, h("div", {}, add, duplicate, remove));
  return h("section", { class: "editor-cars" }, heading, flowTabs(traffic, choose), details);
}
