import type { RunView } from "../../backend/generated";
import { jobs } from "../../backend/jobs";
import { traffic } from "../../backend/traffic";
import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { labelled, say } from "../../kit/words";
import { reward } from "../../shared/progress/panels";
import { scorePanel } from "../../shared/scores/panel";
import { foldingIn, type Mode } from "../../shared/traffic/mode";
import { hasStageToCome, stageWon } from "../../shared/traffic/stages";
import { banner, result } from "./result";
import { showRun } from "./watching";

function showWayBack({ frame, build }: Mode, toEditor?: () => void): void {
  const words = labelled(toEditor ? "end-play-test" : "run-leave");
  const back = button({ ...words, icon: "build", keys: KEYS.cancel }, toEditor ?? build);
  back.classList.add("main-action");
  // It takes the place of Simulate, so the second half of a double click on that lands here.
  back.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), {
    capture: true,
  });
  fill(frame.bar, back);
}

/** Waits for Rust to work a run out. If the player leaves first, that is cancelled and there is nothing. */
export async function workOut<Run>(mode: Mode, command: () => Promise<Run>): Promise<Run | undefined> {
  const { frame, store, closed } = mode;
  showWayBack(mode);
  fill(frame.side, h("small", {}, say("run-working")));
  const waiting = new AbortController();
  closed.addEventListener("abort", jobs.cancel, { signal: waiting.signal });
  await store.settled();
  if (closed.aborted) return undefined;
  const run = await command().finally(() => waiting.abort());
  return closed.aborted ? undefined : run;
}

/** Running: Rust works the run out, and the player watches it from any moment. */
export async function showRunning(mode: Mode): Promise<void> {
  const { store, memory } = mode;
  const run = await workOut(mode, traffic.startRun);
  if (!run) return;
  showRun(mode, run, banner(run.report), (seek) => {
    const outcome = result(mode, run, seek, memory);
    memory.lastRun = run;
    if (!run.report.failure) memory.lastWin = run.report;
    memory.lastDesign = store.design;
    const scores = (): HTMLElement =>
      scorePanel(
        mode,
        foldingIn(mode, () => !run.report.failure),
      );
    if (run.report.failure) return [...outcome, scores()];
    return hasStageToCome(run.report)
      ? [stageWon(mode), ...outcome]
      : [reward(mode, run.report), scores(), ...outcome];
  });
}

/** Plays the designer's solution, whose design is the one in `mode`. With `toEditor`, that is the way back. */
export function showSolution(
  mode: Mode,
  run: RunView,
  adopt: () => Promise<void>,
  toEditor?: () => void,
): void {
  showWayBack(mode, toEditor);
  showRun(mode, run, h("div", { class: "banner" }, say("solution-banner")), (seek) =>
    result(mode, run, seek),
  );
  mode.frame.side.firstElementChild?.after(
    h(
      "section",
      { class: "hint" },
      h("p", {}, say(toEditor ? "solution-note-editor" : "solution-note")),
      button({ ...labelled("solution-adopt"), look: "primary" }, adopt),
    ),
  );
}
