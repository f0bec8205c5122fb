import type { RunView } from "../../backend/generated";
import { traffic } from "../../backend/traffic";
import { centre, isNear } from "../../board/geometry";
import { followPointer } from "../../board/pointer";
import { setTopic } from "../../guide/topic";
import { button, setPressed } from "../../shell/controls";
import { type Child, fill, h, setText } from "../../shell/dom";
import { seconds } from "../../shell/format";
import { KEYS } from "../../shell/keymap";
import { onClose } from "../../shell/screen";
import { play } from "../../sound/play";
import { heatMap } from "../art/marks";
import { showLoss, showWin } from "../flourishes";
import { markLoss } from "../places";
import type { Mode } from "../screen";
import { Cars } from "./cars";
import { Chimes } from "./chimes";
import { Inspector } from "./inspector";
import { Player } from "./player";
import type { Seek } from "./result";
import { transport } from "./transport";

/** Plays a run back. `concluded` is called when its end is first reached, and gives what to say about it. */
export function watch(
  mode: Mode,
  run: RunView,
  headline: HTMLElement,
  concluded: (seek: Seek) => Child[],
): void {
  const { frame, scene, closed } = mode;
  setTopic("running", mode.workshop.level);
  const { failure } = run.report;
  const player = new Player(run, traffic.stepRun, () => scene.redraw());
  const controls = transport(run, player, closed);
  const chimes = new Chimes(player, run.report);
  const arrived = h("h2", { class: "arrived" });
  const outcome = h("section", { class: "result" });

  const showEnding = (): void => {
    markLoss(scene, player.isOver ? failure : undefined);
    headline.remove();
    if (!player.isOver) return;
    frame.overlay.append(headline);
    if (failure) showLoss(scene, failure);
    else showWin(scene, scene.gates);
    const trouble = [...(failure?.cells ?? []), ...player.cars.filter(({ id }) => id === failure?.car)];
    if (trouble.some((cell) => !isNear(scene.view.visible(), centre(cell), 0)))
      scene.changeView((view) => view.fit());
    if (outcome.firstChild) return;
    fill(outcome, ...concluded((time) => player.seek(Math.round(time * run.ticksPerSecond))));
  };
  const cars = new Cars(mode, run, player, () => {
    controls.refresh();
    inspector.refresh();
    chimes.refresh();
    setText(arrived, `${player.frame?.arrived ?? 0} of ${run.report.cars} arrived`);
    if (player.isOver !== headline.isConnected) showEnding();
  });
  const inspector = new Inspector(mode, run, player, cars);

  frame.bar.prepend(...controls.parts);
  fill(frame.side, h("section", {}, arrived, outcome), heatSwitch(mode, run), inspector.element);
  followPointer(scene, { click: (point) => inspector.pick(point) }, closed);
  play("start");
  scene.showTraffic(cars);
  onClose(closed, () => scene.showTraffic(undefined));
}

function heatSwitch({ scene }: Mode, { heat }: RunView): HTMLElement {
  const worst = heat.reduce((most, { seconds }) => Math.max(most, seconds), 0);
  const legend = h(
    "small",
    { hidden: true },
    worst > 0 ? `Cars lost ${seconds(worst)} in the reddest cell.` : "No time was lost anywhere.",
  );
  const toggle = button(
    { label: "Heat map", icon: "heat", tip: "Show where time was lost", keys: KEYS.heatMap },
    () => {
      legend.hidden = !legend.hidden;
      setPressed(toggle, !legend.hidden);
      scene.mark("heat", legend.hidden ? undefined : heatMap(heat, worst));
    },
  );
  setPressed(toggle, false);
  return h("section", {}, toggle, legend);
}
