import type { TrafficDraftView } from "../../../backend/generated";
import { textField } from "../../../kit/field";
import { follow, watch } from "../../../kit/state";
import { labelled } from "../../../kit/words";
import { selectTool } from "../../../shared/area/tool";
import { toolsFor } from "../../../shared/editor/tool";
import { TRAFFIC_TOOLS } from "../../../shared/editor/traffic-tools";
import type { Screen } from "../../../shared/screen";
import { gridBox } from "../../../shared/traffic/layout";
import type { BoardEditor } from "../board-editor";
import type { DraftStore } from "../store";
import { areaBoard, fillButtons } from "./area-board";
import { keepOf, type TrafficDraft } from "./draft";
import { TrafficDraftScene } from "./scene";
import { sidePanels } from "./side";
import { offerTimeline } from "./timeline";
import { toolOptions } from "./tool-options";

export function trafficEditor(
  screen: Screen,
  store: DraftStore,
  first: TrafficDraftView,
  watchWin: TrafficDraft["watchWin"],
): { boardEditor: BoardEditor; scene: TrafficDraftScene } {
  const { frame, stage, closed } = screen;
  const draft = (): TrafficDraftView => (store.view.draft.kind === "traffic" ? store.view.draft : first);
  const edit: TrafficDraft["edit"] = (make) => store.edit(() => ({ to: "traffic", edit: make(draft()) }));
  const traffic = { store, closed, draft, edit, watchWin };
  const scene = new TrafficDraftScene(stage, first);
  const name = textField(labelled("editor-name"), (name) => edit(() => ({ kind: "name", name })));
  follow(() => name.show(draft().name), closed);
  watch(
    () => store.flow.value,
    (flow) => scene.choose(flow),
    closed,
  );
  offerTimeline(frame, traffic);
  const select = selectTool(areaBoard(screen, scene, traffic), (selected) => fillButtons(traffic, selected));
  const boardEditor: BoardEditor = {
    ...toolsFor(TRAFFIC_TOOLS, () => ({
      draft: draft(),
      flow: store.flow.value,
      landmark: store.landmark.value,
      label: store.label.value,
      isRectangle: store.isRectangle.value,
      keep: keepOf(traffic),
    })),
    scene,
    title: name.element,
    panels: sidePanels(traffic),
    options: [...toolOptions(traffic), ...select.options],
    selecting: select.input,
    grid: () => gridBox(draft()),
    show: (shown, isPreview) => shown.kind === "traffic" && scene.showDraft(shown, isPreview),
    showDesign: (design) => scene.showDesign(design),
    watchWin: () => watchWin(false),
  };
  return { boardEditor, scene };
}
