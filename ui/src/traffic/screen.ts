import { files } from "../backend/files";
import type { Cell, Demonstration, DesignView, LevelView } from "../backend/generated";
import { help } from "../backend/help";
import { zoomButtons } from "../board/pointer";
import { shareButton } from "../share/menu";
import { fill, h } from "../shell/dom";
import { showFault, showWarnings } from "../shell/faults";
import { dollars } from "../shell/format";
import { type Screen, within } from "../shell/screen";
import { showBuilding } from "./build/mode";
import type { ToolName } from "./build/tools";
import { showEdit } from "./flourishes";
import { showRunning, showSolution } from "./run/mode";
import type { Earlier } from "./run/result";
import { TrafficScene } from "./scene";
import { Workshop } from "./workshop";

/** What building and running share. `closed` fires when that mode ends. */
export interface Mode extends Screen {
  scene: TrafficScene;
  workshop: Workshop;
  /** What is kept from one mode to the next. */
  memory: Earlier & { tool: ToolName; lastDesign?: DesignView; cursor?: Cell };
  build(): void;
  run(): void;
  demonstrate(solution: Demonstration): void;
}

/** A traffic level, which goes back and forth between building and running. */
export function showTraffic(screen: Screen, level: LevelView, design: DesignView): void {
  const { frame, stage, closed } = screen;
  const scene = new TrafficScene(stage, level, design);
  const workshop = new Workshop(level, design, closed);
  const memory: Mode["memory"] = { tool: "road" };
  stage.show(scene, closed);
  fill(frame.title, level.name);
  const share = shareButton(screen, {
    settled: () => workshop.settled(),
    importDesign: () =>
      workshop
        .change(importDesign)
        .then(build, (reason) => showFault(reason, `This file holds no design that fits ${level.name}`)),
  });
  let before = design;
  workshop.watch((after) => {
    if (after !== before) showEdit(scene, before, after, scene.looks);
    before = after;
  }, closed);

  let current = within(closed);
  const enter = (show: (mode: Mode) => void, shown = workshop): void => {
    current.abort();
    current = within(closed);
    scene.clearMarks();
    shown.watch((design) => scene.showDesign(design), current.signal);
    fill(frame.overlay, zoomButtons(scene));
    fill(frame.status, share, budgetMeter(shown, current.signal));
    show({ ...screen, closed: current.signal, scene, workshop: shown, memory, build, run, demonstrate });
  };
  const [build, run] = [(): void => enter(showBuilding), (): void => enter(showRunning)];
  const demonstrate = (solution: Demonstration): void => {
    const adopt = (): Promise<void> => workshop.change(help.adoptSolution).then(build);
    enter((mode) => showSolution(mode, solution.run, adopt), new Workshop(level, solution.design, closed));
  };
  enter(showBuilding);
}

function budgetMeter(workshop: Workshop, signal: AbortSignal): HTMLElement {
  const { budget, roadPrice } = workshop.level;
  const [amount, level] = [h("strong"), h("i")];
  const label = h("div", { class: "row" }, amount, h("small", {}, `left of ${dollars(budget)}`));
  const meter = h("div", { class: "meter budget" }, label, h("div", { class: "gauge" }, level));
  workshop.watch(({ left }) => {
    amount.textContent = dollars(left);
    level.style.width = `${(100 * left) / Math.max(1, budget)}%`;
    meter.classList.toggle("spent", left < roadPrice);
  }, signal);
  return meter;
}

async function importDesign(): Promise<DesignView> {
  const [design, warnings] = await files.importDesign();
  showWarnings(warnings);
  return design;
}
