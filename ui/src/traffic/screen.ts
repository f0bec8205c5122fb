import { files } from "../backend/files";
import type { DesignView, LevelView, RunView } from "../backend/generated";
import { zoomButtons } from "../board/pointer";
import { button } from "../shell/controls";
import { fill, h } from "../shell/dom";
import { showWarnings } from "../shell/faults";
import { dollars } from "../shell/format";
import { type Screen, within } from "../shell/screen";
import { toast } from "../shell/toast";
import { showBuilding } from "./build/mode";
import type { ToolName } from "./build/tools";
import { showRunning } from "./run/mode";
import { TrafficScene } from "./scene";
import { Workshop } from "./workshop";

/** What building and running share. `closed` fires when that mode ends. */
export interface Mode extends Screen {
  scene: TrafficScene;
  workshop: Workshop;
  /** What is kept from one mode to the next. */
  memory: { tool: ToolName; speed: number; lastRun?: RunView };
  build(): void;
  run(): void;
}

/** A traffic level, which goes back and forth between building and running. */
export function showTraffic(screen: Screen, level: LevelView, design: DesignView): void {
  const { frame, stage, closed } = screen;
  const scene = new TrafficScene(stage, level, design);
  const workshop = new Workshop(level, design, closed);
  const memory: Mode["memory"] = { tool: "road", speed: 1 };
  stage.show(scene, closed);
  workshop.watch((design) => scene.showDesign(design), closed);
  fill(frame.title, level.name);

  let current = within(closed);
  const enter = (show: (mode: Mode) => void): void => {
    current.abort();
    current = within(closed);
    scene.clearMarks();
    fill(frame.overlay, zoomButtons(scene));
    const isBuilding = show === showBuilding;
    fill(
      frame.status,
      ...(isBuilding ? designFileButtons(workshop) : []),
      budgetMeter(workshop, current.signal),
    );
    const [build, run] = [(): void => enter(showBuilding), (): void => enter(showRunning)];
    show({ frame, stage, closed: current.signal, scene, workshop, memory, build, run });
  };
  enter(showBuilding);
}

function budgetMeter(workshop: Workshop, signal: AbortSignal): HTMLElement {
  const { budget, roadPrice } = workshop.level;
  const [amount, level] = [h("strong"), h("i")];
  const label = h("div", { class: "row" }, amount, h("small", {}, `left of ${dollars(budget)}`));
  const meter = h("div", { class: "budget" }, label, h("div", { class: "gauge" }, level));
  workshop.watch(({ left }) => {
    amount.textContent = dollars(left);
    level.style.width = `${(100 * left) / Math.max(1, budget)}%`;
    meter.classList.toggle("spent", left < roadPrice);
  }, signal);
  return meter;
}

function designFileButtons(workshop: Workshop): HTMLElement[] {
  const importDesign = async (): Promise<DesignView> => {
    const [design, warnings] = await files.importDesign();
    showWarnings(warnings);
    return design;
  };
  return [
    button({ label: "Import a design", icon: "import", look: "quiet" }, () => workshop.change(importDesign)),
    button({ label: "Export the design", icon: "export", look: "quiet" }, async () => {
      await files.exportDesign();
      toast("The design is saved.");
    }),
  ];
}
