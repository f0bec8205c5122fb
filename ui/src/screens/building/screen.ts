import { Cursor } from "../../board/cursor";
import { PALETTE } from "../../board/palette";
import { followPointer } from "../../board/pointer";
import { fill, h } from "../../kit/dom";
import { onClose } from "../../kit/lifetime";
import { watch } from "../../kit/state";
import { setTopic } from "../../shared/help-topic";
import { goals } from "../../shared/progress/panels";
import { frames } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";
import { toolNamed } from "../../shared/traffic/tools";
import { routeList, warningList } from "./checklist";
import { Hints } from "./hints";
import { BuildingInput } from "./input";
import { lastLoss } from "./last-loss";
import { Lesson } from "./lesson";
import { SignalPanel } from "./signal-panel";
import { showToolbar } from "./toolbar";

/** Building: the tools, the mouse and the cursor on the board, and what the side has to say about the design. */
export function showBuilding(mode: Mode): void {
  const { frame, scene, store, memory, closed } = mode;
  setTopic("building", store.level);
  const signals = new SignalPanel(mode);
  const help = h("section", { class: "help" });
  const [hints, lesson] = [new Hints(mode), new Lesson(mode)];
  fill(
    frame.side,
    hints.element,
    signals.element,
    lastLoss(mode),
    warningList(mode),
    lesson.brief,
    goals(mode),
    routeList(mode),
    help,
  );

  const input = new BuildingInput(mode, signals);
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
