// Rush hour: the traffic climbs until the design jams, and the player sees that moment.

import type { Progress, RushHourView } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { scores } from "../../backend/scores";
import { prefersStillness } from "../../kit/appearance";
import { type Child, h } from "../../kit/dom";
import { onClose } from "../../kit/lifetime";
import { say } from "../../kit/words";
import { sharedWin } from "../../shared/progress/panels";
import { starRow } from "../../shared/progress/stars";
import { achievements, celebrate, recordHeadline } from "../../shared/scores/celebration";
import { scorePanel } from "../../shared/scores/panel";
import { percent } from "../../shared/scores/words";
import { foldingIn, type Mode } from "../../shared/traffic/mode";
import type { Playback } from "../../shared/traffic/playback";
import { result } from "./result";
import { RushGauge } from "./rush-gauge";
import { workOut } from "./screen";
import { showRun } from "./watching";

/** The gauge climbs for about this long, while the end of the run plays at this speed. */
const CLIMB_SECONDS = 3.5;
const CLIMB_SPEED = 6;
/** The jam's horn has sounded by then. */
const FANFARE_DELAY = 0.9;

function headline({ run, demand, capacity }: RushHourView): HTMLElement {
  const figures = { demand: percent(demand), capacity: percent(capacity) };
  const text = run.report.failure ? say("rush-jams", figures) : say("rush-never-jams", figures);
  return h("div", { class: "banner rush", role: "alert" }, text);
}

function meaning({ capacity, most, ordinary }: RushHourView): string {
  if (ordinary.failure) return say("rush-loses");
  if (capacity < 100) return say("rush-lucky");
  return capacity === most ? say("rush-carries-most") : say("rush-carries", { more: capacity - 100 });
}

function capacityCard(rush: RushHourView, progress?: Progress): HTMLElement {
  const record = recordHeadline(progress?.lastWin ?? null);
  const score = progress?.lastRun;
  return h(
    "section",
    { class: "reward capacity" },
    h("h2", {}, say("score-capacity")),
    h("strong", { class: "figure" }, percent(rush.capacity)),
    h("p", {}, meaning(rush)),
    // A design may come here without ever having been simulated.
    progress && score && score.fresh.length > 0 && starRow(progress.offered, score.stars),
    record && h("h3", {}, record),
    ...(progress ? [...achievements(progress), !rush.ordinary.failure && sharedWin(progress, "design")] : []),
  );
}

function whatGaveWay({ run, demand, isOtherSeed }: RushHourView): Child[] {
  if (!run.report.failure) return [];
  return [
    h("h2", {}, say("rush-gave-way", { demand: percent(demand) })),
    isOtherSeed && h("small", {}, say("rush-other-seed")),
  ];
}

/** Plays the last moments of the run in a hurry, with the gauge reaching its demand just as it ends. */
function climb(rush: RushHourView, playback: Playback, gauge: RushGauge, closed: AbortSignal): void {
  const { run, least, step, demand } = rush;
  const start = Math.max(0, run.length - CLIMB_SECONDS * CLIMB_SPEED * run.ticksPerSecond);
  playback.hurryFrom(start, CLIMB_SPEED);
  const follow = (): void => {
    if (closed.aborted || !playback.isHurrying) {
      gauge.element.remove();
      return;
    }
    // It slows as it nears the end, where each step might be the last.
    const share = 1 - (1 - (playback.time - start) / (run.length - start)) ** 1.6;
    gauge.show(least + step * Math.round((share * (demand - least)) / step));
    requestAnimationFrame(follow);
  };
  follow();
}

export async function showRushHour(mode: Mode): Promise<void> {
  const { frame, scene, closed } = mode;
  const gauge = new RushGauge();
  frame.overlay.append(gauge.element);
  onClose(closed, () => gauge.element.remove());
  const progress = async (): Promise<Progress | undefined> => (mode.endTest ? undefined : saves.progress());
  const found = await workOut(mode, async () => {
    const before = await progress();
    if (closed.aborted) return undefined;
    return { before, rush: await scores.rushHour(), after: await progress() };
  });
  if (!found) return;
  const { before, rush, after } = found;

  const playback = showRun(mode, rush.run, headline(rush), (seek) => {
    celebrate(scene, after?.lastWin ?? null, FANFARE_DELAY);
    return [
      capacityCard(rush, after),
      ...whatGaveWay(rush),
      ...result(mode, rush.run, seek),
      scorePanel(
        mode,
        foldingIn(mode, () => false),
      ),
    ];
  });
  gauge.prepare(
    rush,
    before?.scores.find(({ measure }) => measure === "capacity"),
  );
  if (prefersStillness()) {
    gauge.element.remove();
    playback.seek(rush.run.length);
  } else climb(rush, playback, gauge, closed);
}
