import { Cursor } from "../../board/cursor";
import { PALETTE } from "../../board/palette";
import { followPointer } from "../../board/pointer";
import { fill, h } from "../../kit/dom";
import { onClose } from "../../kit/lifetime";
import { watch } from "../../kit/state";
import { setTopic } from "../../shared/help-topic";
import { goals } from "../../shared/progress/panels";
import { scorePanel } from "../../shared/scores/panel";
import { frames } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";
import { stagePanel } from "../../shared/traffic/stages";
import { toolNamed } from "../../shared/traffic/tools";
import { showBoardTools } from "./board-tools";
import { arrivalsChart } from "./charts/arrivals";
import { chartDrawer } from "./charts/drawer";
import { junctionsChart } from "./charts/junctions";
import { waveChart } from "./charts/wave";
import { routeList, warningList } from "./checklist";
import { Forecasts } from "./forecasts";
import { Hints } from "./hints";
import { BuildingInput } from "./input";
import { lastLoss } from "./last-loss";
import { Lesson } from "./lesson";
import { liveResult } from "./live-result";
import { otherTraffic } from "./other-traffic";
import { Retiming } from "./retiming";
import { SignalPanel } from "./signal-panel";
import { showToolbar } from "./toolbar";

/** Building: the tools, the mouse and the cursor on the board, and what the side has to say about the design. */
export function showBuilding(mode: Mode): void {
  const { frame, scene, store, memory, closed } = mode;
  setTopic("building", store.level);
  const retiming = new Retiming(store);
  const [signals, forecasts] = [new SignalPanel(mode, retiming), new Forecasts(mode, retiming)];
  const charts = chartDrawer(mode, {
    arrivals: (shown) => arrivalsChart(mode, forecasts, shown),
    junctions: (shown) => junctionsChart(mode, forecasts, shown),
    wave: (shown) =>
      waveChart({ mode, forecasts, retiming, openSignal: (cell) => signals.openAt(cell) }, shown),
  });
  const help = h("section", { class: "help" });
  const [hints, lesson] = [new Hints(mode), new Lesson(mode)];
  fill(
    frame.side,
    charts,
    liveResult(mode, forecasts),
    hints.element,
    signals.element,
    lastLoss(mode),
    warningList(mode),
    lesson.brief,
    stagePanel(mode),
    otherTraffic(mode),
    goals(mode),
    scorePanel(mode, { isBuilding: true }),
    routeList(mode),
    help,
  );

  const input = new BuildingInput(mode, signals, forecasts, showBoardTools(mode));
  const cursor = new Cursor(scene, input, input, memory, closed);
  showToolbar(mode, hints.buttons());
  watch(
    () => memory.tool.value,
    (name) => {
      const tool = toolNamed(name);
      fill(help, h("h2", {}, tool.label), h("p", { class: "note" }, tool.help));
      frame.board.dataset.tool = name;
      if (name !== "light") signals.close();
    },
    closed,
  );
  watch(
    () => store.design.junctions.flatMap(toolNamed(memory.tool.value).targets ?? (() => [])),
    (targets) => {
      scene.mark("targets", frames(targets, PALETTE.white, 0.15));
      cursor.refresh();
    },
    closed,
  );
  followPointer(scene, input, closed);
  onClose(closed, () => delete frame.board.dataset.tool);
}
