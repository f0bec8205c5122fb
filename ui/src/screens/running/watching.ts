import { readFrames } from "../../backend/frames";
import type { RunView } from "../../backend/generated";
import { traffic } from "../../backend/traffic";
import { centre, isNear } from "../../board/geometry";
import { followPointer } from "../../board/pointer";
import { button, setPressed } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { fold } from "../../kit/fold";
import { seconds } from "../../kit/format";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { play } from "../../kit/sound/play";
import { labelled, say } from "../../kit/words";
import { setTopic } from "../../shared/help-topic";
import { showLoss, showWin } from "../../shared/traffic/animations";
import { heatMap } from "../../shared/traffic/art/marks";
import { paintRulers } from "../../shared/traffic/art/rulers";
import { flowSummary, groupFlows, shortList } from "../../shared/traffic/flows";
import { foldingIn, type Mode } from "../../shared/traffic/mode";
import { markLoss } from "../../shared/traffic/places";
import { Playback } from "../../shared/traffic/playback";
import { Cars } from "./cars";
import { Inspector } from "./inspector";
import { playbackBar } from "./playback-bar";
import type { Seek } from "./result";
import { RunStatus } from "./run-status";
import { RunSounds } from "./sounds";
import { WinScene } from "./win-scene";

/** Plays a run back. `concluded` is called when its end is first reached, and gives what to say about it. */
export function showRun(
  mode: Mode,
  run: RunView,
  headline: HTMLElement,
  concluded: (seek: Seek) => Child[],
): Playback {
  const { frame, scene, closed } = mode;
  setTopic("running", mode.store.level);
  const { failure } = run.report;
  const frames = (first: number, count: number) => traffic.stepRun(first, count).then(readFrames);
  const playback = new Playback(run, frames, () => scene.redraw());
  const controls = playbackBar(run, playback, closed);
  const sounds = new RunSounds(playback, run.report, closed);
  const status = new RunStatus(run.report, closed);
  const travellers = whoTravels(mode);
  const outcome = h("section", { class: "result" });

  const showEnding = (): void => {
    const isLost = playback.isOver && Boolean(failure);
    // A run has no rulers, but the reason for a loss names rows and columns. It lights their numbers from above.
    scene.mark("rulers", isLost ? (brush) => paintRulers(brush, scene.size, scene.gates) : undefined);
    markLoss(scene, isLost ? failure : undefined);
    headline.remove();
    frame.bar.classList.toggle("lost", isLost);
    frame.bar.querySelector(".main-action")?.classList.toggle("primary", isLost);
    if (!playback.isOver) return;
    status.element.prepend(headline);
    if (failure) showLoss(scene, failure);
    else showWin(scene, scene.gates, scene.looks, mode.store.design.routes);
    const trouble = [...(failure?.cells ?? []), ...playback.movers.filter(({ id }) => id === failure?.car)];
    if (trouble.some((cell) => !isNear(scene.view.visible(), centre(cell), 0)))
      scene.changeView((view) => view.fit());
    if (outcome.firstChild) return;
    travellers.remove();
    frame.side.scrollTop = 0;
    fill(outcome, ...concluded((time) => playback.seek(Math.round(time * run.ticksPerSecond))));
  };
  const cars = new Cars(mode, run, playback, () => {
    controls.refresh();
    inspector.refresh();
    sounds.refresh();
    status.arrived.value = playback.frame?.arrived ?? 0;
    if (playback.isOver !== headline.isConnected) showEnding();
  });
  const win = failure ? undefined : new WinScene(mode, run, playback, cars, frames);
  const inspector = new Inspector(mode, run, playback, cars, () => win?.shown ?? playback);

  frame.bar.prepend(...controls.parts);
  fill(
    frame.side,
    status.element,
    outcome,
    travellers,
    h("div", { class: "side-foot" }, inspector.element, heatSwitch(mode, run)),
  );
  followPointer(scene, { click: (point) => inspector.pick(point) }, closed);
  play("start");
  scene.showTraffic(win ?? cars);
  onClose(closed, () => {
    scene.showTraffic(undefined);
    frame.bar.classList.remove("lost");
  });
  return playback;
}

/** Tells the colours and their deadlines apart until there is a result. */
function whoTravels(mode: Mode): HTMLElement {
  const { level, design } = mode.store;
  const groups = groupFlows(level.flows).filter(({ flow }) => flow.stage <= design.stage);
  const list = shortList(groups, (group) => h("li", {}, flowSummary(group, mode.scene.looks)));
  const body = [h("div", { class: "flows" }, list)];
  return fold(
    { name: "travellers", heading: say("run-traffic"), body },
    foldingIn(mode, () => true),
  );
}

function heatSwitch({ scene }: Mode, { heat }: RunView): HTMLElement {
  const worst = heat.reduce((most, { seconds }) => Math.max(most, seconds), 0);
  const legend = h(
    "small",
    { hidden: true },
    worst > 0 ? say("heat-worst", { time: seconds(worst) }) : say("heat-none"),
  );
  const toggle = button({ ...labelled("heat-map"), icon: "heat", look: "chip", keys: KEYS.heatMap }, () => {
    legend.hidden = !legend.hidden;
    setPressed(toggle, !legend.hidden);
    scene.mark("heat", legend.hidden ? undefined : heatMap(heat, worst));
  });
  setPressed(toggle, false);
  return h("section", { class: "heat" }, toggle, legend);
}
