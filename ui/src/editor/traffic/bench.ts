import type { Tool, TrafficDraftView, TrafficEdit } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { button, setPressed } from "../../shell/controls";
import { h } from "../../shell/dom";
import { textField } from "../../shell/field";
import type { Screen } from "../../shell/screen";
import { TOOLS } from "../../traffic/build/tools";
import { gridBox } from "../../traffic/layout";
import type { Desk } from "../desk";
import { numberField, sizeFields, whole } from "../fields";
import type { Bench } from "../screen";
import { toolsFor } from "../tool";
import { carsPanel } from "./cars";
import { TrafficDraftScene } from "./scene";
import { TRAFFIC_TOOLS } from "./tools";

/** A desk with a traffic level on it. */
export interface Drafting {
  desk: Desk;
  closed: AbortSignal;
  draft(): TrafficDraftView;
  /** The edit is made from the draft as it is when its turn comes. */
  edit(edit: (draft: TrafficDraftView) => TrafficEdit): Promise<void>;
}

export function trafficBench(
  { stage, closed }: Screen,
  desk: Desk,
  first: TrafficDraftView,
): { bench: Bench; scene: TrafficDraftScene } {
  const draft = (): TrafficDraftView => (desk.view.draft.kind === "traffic" ? desk.view.draft : first);
  const edit: Drafting["edit"] = (make) => desk.edit(() => ({ to: "traffic", edit: make(draft()) }));
  const drafting = { desk, closed, draft, edit };
  const scene = new TrafficDraftScene(stage, first);
  const name = textField("The level's name", (name) => edit(() => ({ kind: "name", name })));
  desk.watch(() => name.show(draft().name), closed);
  desk.watch(() => scene.choose(desk.memory.flow), closed);
  const bench: Bench = {
    ...toolsFor(TRAFFIC_TOOLS, () => ({ draft: draft(), flow: desk.memory.flow })),
    scene,
    title: name.element,
    panels: [carsPanel(drafting), levelPanel(drafting)],
    grid: () => gridBox(draft()),
    show: (shown, isPreview) => shown.kind === "traffic" && scene.showDraft(shown, isPreview),
    showDesign: (design) => scene.showDesign(design),
  };
  return { bench, scene };
}

function levelPanel({ desk, draft, edit, closed }: Drafting): HTMLElement {
  const large = (value: number): number => whole(value, Number.MAX_SAFE_INTEGER);
  const size = sizeFields(draft().longestSide, (next) =>
    edit((draft) => ({ kind: "resize", ...next(draft) })),
  );
  const budget = numberField({ label: "Budget, $", step: 1000 }, (next) =>
    edit((draft) => ({ kind: "budget", budget: large(next(draft.budget)) })),
  );
  const seed = numberField({ label: "Seed", tip: "Picks the delays of jitter" }, (next) =>
    edit((draft) => ({ kind: "seed", seed: large(next(draft.seed)) })),
  );
  const toggle = (tool: Tool): HTMLElement => {
    const { label, art } = TOOLS[tool];
    const element = button(
      { label: `Offer: ${label}`, content: [art && artElement(art, 22)], tip: `Offer the ${label} tool` },
      () => edit(() => ({ kind: "toggle-tool", tool })),
    );
    desk.watch(
      () =>
        setPressed(
          element,
          draft().tools.some(([it, isOffered]) => it === tool && isOffered),
        ),
      closed,
    );
    return element;
  };
  const offers = h("div", { class: "editor-offers" }, ...draft().tools.map(([tool]) => toggle(tool)));
  desk.watch(() => {
    size.show(draft());
    budget.show(draft().budget);
    seed.show(draft().seed);
    seed.element.hidden = draft().flows.every(({ jitter }) => jitter === 0);
  }, closed);
  const tools = h("div", { class: "row editor-number" }, "Tools", offers);
  return h(
    "section",
    {},
    h("h2", {}, "Level"),
    h("div", { class: "stack" }, size.element, budget.element, tools, seed.element),
  );
}
