import type { Piece, TrafficDraftView, Withheld } from "../../../backend/generated";
import { artElement } from "../../../board/art/pen";
import { button, setPressed } from "../../../kit/controls";
import { h } from "../../../kit/dom";
import { textField } from "../../../kit/field";
import { follow, watch } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import { toolsFor } from "../../../shared/editor/tool";
import { TRAFFIC_TOOLS } from "../../../shared/editor/traffic-tools";
import type { Screen } from "../../../shared/screen";
import { pieceArt } from "../../../shared/traffic/art/pieces";
import { gridBox } from "../../../shared/traffic/layout";
import type { BoardEditor } from "../board-editor";
import { numberField, sizeFields, whole } from "../fields";
import type { DraftStore } from "../store";
import { carsPanel } from "./cars";
import type { TrafficDraft } from "./draft";
import { railwaysPanel, stageFields, walkersPanel } from "./entries";
import { TrafficDraftScene } from "./scene";
import { landscapeField, toolOptions } from "./setting";

export function trafficEditor(
  { stage, closed }: Screen,
  store: DraftStore,
  first: TrafficDraftView,
): { boardEditor: BoardEditor; scene: TrafficDraftScene } {
  const draft = (): TrafficDraftView => (store.view.draft.kind === "traffic" ? store.view.draft : first);
  const edit: TrafficDraft["edit"] = (make) => store.edit(() => ({ to: "traffic", edit: make(draft()) }));
  const traffic = { store, closed, draft, edit };
  const scene = new TrafficDraftScene(stage, first);
  const name = textField(labelled("editor-name"), (name) => edit(() => ({ kind: "name", name })));
  follow(() => name.show(draft().name), closed);
  watch(
    () => store.flow.value,
    (flow) => scene.choose(flow),
    closed,
  );
  const boardEditor: BoardEditor = {
    ...toolsFor(TRAFFIC_TOOLS, () => ({
      draft: draft(),
      flow: store.flow.value,
      landmark: store.landmark.value,
      label: store.label.value,
    })),
    scene,
    title: name.element,
    panels: [
      toolOptions(traffic),
      carsPanel(traffic),
      railwaysPanel(traffic),
      walkersPanel(traffic),
      levelPanel(traffic),
    ],
    grid: () => gridBox(draft()),
    show: (shown, isPreview) => shown.kind === "traffic" && scene.showDraft(shown, isPreview),
    showDesign: (design) => scene.showDesign(design),
  };
  return { boardEditor, scene };
}

/** A box to tick for each thing that a level may keep from the player. */
function allowance({ draft, edit, closed }: TrafficDraft, what: Withheld): HTMLElement {
  const box = h("input", { type: "checkbox", "data-id": `allow ${what}` });
  box.addEventListener("change", () => edit(() => ({ kind: "toggle-withheld", what })));
  follow(() => {
    box.checked = !draft().withheld.includes(what);
  }, closed);
  return h("label", { class: "row editor-number" }, say(`editor-allow-${what}`), box);
}

function levelPanel(traffic: TrafficDraft): HTMLElement {
  const { draft, edit, closed } = traffic;
  const large = (value: number): number => whole(value, Number.MAX_SAFE_INTEGER);
  const size = sizeFields(draft().longestSide, (next) =>
    edit((draft) => ({ kind: "resize", ...next(draft) })),
  );
  const budget = numberField({ ...labelled("editor-budget"), step: 1000 }, (next) =>
    edit((draft) => ({ kind: "budget", budget: large(next(draft.budget)) })),
  );
  const seed = numberField(labelled("editor-seed"), (next) =>
    edit((draft) => ({ kind: "seed", seed: large(next(draft.seed)) })),
  );
  const toggle = (tool: Piece): HTMLElement => {
    const element = button(
      {
        ...labelled("editor-offer", { tool: say(`tool-${tool}`) }),
        content: [artElement(pieceArt(tool), 22)],
      },
      () => edit(() => ({ kind: "toggle-piece", piece: tool })),
    );
    follow(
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
  follow(() => {
    size.show(draft());
    budget.show(draft().budget);
    seed.show(draft().seed);
    seed.element.hidden = [...draft().flows, ...draft().walkers].every(({ jitter }) => jitter === 0);
  }, closed);
  const tools = h("div", { class: "row editor-number" }, say("editor-offers"), offers);
  return h(
    "section",
    {},
    h("h2", {}, say("editor-level")),
    h(
      "div",
      { class: "stack" },
      size.element,
      landscapeField(traffic),
      budget.element,
      ...stageFields(traffic),
      tools,
      allowance(traffic, "adaptive"),
      allowance(traffic, "help"),
      seed.element,
    ),
  );
}
