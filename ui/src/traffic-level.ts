import { signal } from "@preact/signals-core";
import { files } from "./backend/files";
import type { Demonstration, DesignView, Filter, LevelView } from "./backend/generated";
import { help } from "./backend/help";
import { zoomButtons } from "./board/pointer";
import { fill, h } from "./kit/dom";
import { showFault, showWarnings } from "./kit/faults";
import { dollars } from "./kit/format";
import { within } from "./kit/lifetime";
import { playMusic } from "./kit/music/play";
import { follow, onChange, watch } from "./kit/state";
import { say } from "./kit/words";
import { showBuilding } from "./screens/building/screen";
import { showRushHour } from "./screens/running/rush-hour";
import { showRunning, showSolution } from "./screens/running/screen";
import { keepUndoInPauses } from "./shared/saves/undo";
import type { Screen } from "./shared/screen";
import { shareButton } from "./shared/sharing/menu";
import { showEdit } from "./shared/traffic/animations";
import type { Mode } from "./shared/traffic/mode";
import { TrafficScene } from "./shared/traffic/scene";
import { DesignStore } from "./shared/traffic/store";

/** A traffic level, which goes back and forth between building and running. */
export function showTraffic(screen: Screen, level: LevelView, design: DesignView): void {
  const { frame, stage, closed } = screen;
  const scene = new TrafficScene(stage, level, design);
  const store = new DesignStore(level, design, closed);
  const memory: Mode["memory"] = {
    tool: signal("road"),
    keep: signal(level.keep),
    clicks: signal({ filter: firstFilter(level), isOneLight: false }),
    folds: signal({}),
    chart: signal(),
    diagramRoute: signal(),
  };
  keepUndoInPauses(store, closed);
  stage.show(scene, closed);
  playMusic(level.landscape, closed);
  fill(frame.title, level.name);
  const share = shareButton(screen, {
    settled: () => store.settled(),
    importDesign: () =>
      store
        .change(importDesign)
        .then(build, (reason) => showFault(reason, say("fault-design-misfit", { level: level.name }))),
  });
  let before = design;
  onChange(
    () => store.design,
    (after) => {
      if (after !== before) showEdit(scene, before, after, scene.looks);
      before = after;
    },
    closed,
  );

  let current = within(closed);
  const enter = (show: (mode: Mode) => void, shown = store): void => {
    current.abort();
    current = within(closed);
    scene.clearMarks();
    watch(
      () => shown.design,
      (design) => scene.showDesign(design),
      current.signal,
    );
    fill(frame.overlay, zoomButtons(scene));
    fill(frame.status, share, budgetMeter(shown, current.signal));
    show({
      ...screen,
      closed: current.signal,
      scene,
      store: shown,
      memory,
      build,
      run,
      rushHour,
      demonstrate,
    });
  };
  const [build, run] = [(): void => enter(showBuilding), (): void => enter(showRunning)];
  const rushHour = (): void => enter(showRushHour);
  const demonstrate = (solution: Demonstration, toEditor?: () => void): void => {
    const adopt = (): Promise<void> => store.change(help.adoptSolution).then(build);
    enter(
      (mode) => showSolution(mode, solution.run, adopt, toEditor),
      new DesignStore(level, solution.design, closed),
    );
  };
  if (screen.watched) demonstrate(screen.watched, screen.endTest);
  else enter(showBuilding);
}

/** Whom the Filter tool lets through at first: buses or ambulances if there are any, and else the first colour. */
function firstFilter({ flows }: LevelView): Filter {
  const kind = flows.find(({ kind }) => kind === "bus" || kind === "ambulance")?.kind;
  return { colors: kind ? [] : flows.slice(0, 1).map(({ color }) => color.rgb), kinds: kind ? [kind] : [] };
}

function budgetMeter(store: DesignStore, closed: AbortSignal): HTMLElement {
  const { roadPrice } = store.level;
  const [amount, whole, level] = [h("strong"), h("small"), h("i")];
  const label = h("div", { class: "row" }, amount, whole);
  const meter = h("div", { class: "meter budget" }, label, h("div", { class: "gauge" }, level));
  follow(() => {
    const { left, budget } = store.design;
    whole.textContent = say("budget-left", { budget: dollars(budget) });
    amount.textContent = dollars(left);
    level.style.width = `${(100 * left) / Math.max(1, budget)}%`;
    meter.classList.toggle("spent", left < roadPrice);
  }, closed);
  return meter;
}

async function importDesign(): Promise<DesignView> {
  const [design, warnings] = await files.importDesign();
  showWarnings(warnings);
  return design;
}
