import { Cursor } from "../../board/cursor";
import { PALETTE } from "../../board/palette";
import { followPointer } from "../../board/pointer";
import { setTopic } from "../../guide/topic";
import { goals } from "../../progress/panels";
import { fill, h } from "../../shell/dom";
import { onClose } from "../../shell/screen";
import { frames } from "../art/marks";
import { Hints } from "../help/hints";
import { Lesson } from "../help/lesson";
import type { Mode } from "../screen";
import { Builder } from "./builder";
import { routeList, warningList } from "./checklist";
import { lastLoss } from "./last-loss";
import { SignalPanel } from "./signal-panel";
import { showToolbar } from "./toolbar";
import { TOOLS } from "./tools";

/** Building: the tools, the mouse and the cursor on the board, and what the side has to say about the design. */
export function showBuilding(mode: Mode): void {
  const { frame, scene, workshop, memory, closed } = mode;
  setTopic("building", workshop.level);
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

  // The cells on which the tool in hand would be of use.
  const showTargets = (): void => {
    const { junctions } = workshop.design;
    const isSign = memory.tool === "stop" || memory.tool === "yield";
    const onJunction = memory.tool === "light" || memory.tool === "bridge";
    const cells = junctions.flatMap(({ cells, approaches }) =>
      isSign ? approaches : onJunction ? cells : [],
    );
    scene.mark("targets", frames(cells, PALETTE.white, 0.15));
  };
  const builder = new Builder(mode, signals);
  const cursor = new Cursor(scene, builder, builder, memory, closed);
  showToolbar(mode, hints.buttons(), () => {
    const tool = TOOLS[memory.tool];
    fill(help, h("h2", {}, tool.label), h("p", { class: "note" }, tool.help));
    frame.board.dataset.tool = memory.tool;
    if (memory.tool !== "light") signals.close();
    showTargets();
    cursor.refresh();
  });
  workshop.watch(showTargets, closed);
  workshop.watch(() => cursor.refresh(), closed);
  followPointer(scene, builder, closed);
  onClose(closed, () => delete frame.board.dataset.tool);
}
