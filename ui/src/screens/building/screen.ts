import { Cursor } from "../../board/cursor";
import { followPointer } from "../../board/pointer";
import { onClose } from "../../kit/lifetime";
import { watch } from "../../kit/state";
import { setTopic } from "../../shared/help-topic";
import type { Mode } from "../../shared/traffic/mode";
import { toolNamed } from "../../shared/traffic/tools";
import { showBoardTools } from "./board-tools";
import { CellTip } from "./cell-tip";
import { arrivalsChart } from "./charts/arrivals";
import { chartDrawer } from "./charts/drawer";
import { junctionsChart } from "./charts/junctions";
import { waveChart } from "./charts/wave";
import { Forecasts } from "./forecasts";
import { Hints } from "./hints";
import { BuildingInput } from "./input";
import { Lesson } from "./lesson";
import { Retiming } from "./retiming";
import { showSide } from "./side";
import { SignalPanel } from "./signal-panel";
import { targetFrames } from "./target-frames";
import { showToolbar } from "./toolbar";

/** Building: the tools, the mouse and the cursor on the board, and what the side has to say about the design. */
export function showBuilding(mode: Mode): void {
  const { frame, scene, store, memory, closed } = mode;
  setTopic("building", store.level);
  const retiming = new Retiming(store);
  const [signals, forecasts] = [new SignalPanel(mode, retiming), new Forecasts(mode, retiming)];
  const chartButtons = chartDrawer(mode, {
    arrivals: (shown) => arrivalsChart(mode, forecasts, shown),
    junctions: (shown) => junctionsChart(mode, forecasts, shown),
    wave: (shown) =>
      waveChart({ mode, forecasts, retiming, openSignal: (cell) => signals.openAt(cell) }, shown),
  });
  const [hints, lesson, tip] = [new Hints(mode), new Lesson(mode), new CellTip()];
  showSide(mode, { forecasts, signals, hints, lesson, tip, chartButtons });

  const input = new BuildingInput(mode, signals, forecasts, showBoardTools(mode), tip);
  const cursor = new Cursor(scene, input, input, memory, closed);
  showToolbar(mode, hints.buttons());
  watch(
    () => memory.tool.value,
    (name) => {
      frame.board.dataset.tool = name;
      if (name !== "light") signals.close();
    },
    closed,
  );
  watch(
    () => store.design.junctions.flatMap(toolNamed(memory.tool.value).targets ?? (() => [])),
    (targets) => {
      scene.mark("targets", targetFrames(targets));
      cursor.refresh();
    },
    closed,
  );
  followPointer(scene, input, closed);
  onClose(closed, () => delete frame.board.dataset.tool);
}
