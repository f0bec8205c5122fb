import { signal } from "@preact/signals-core";
import type { LotMove, LotView } from "../../backend/generated";
import { followPointer } from "../../board/pointer";
import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { play as sound } from "../../kit/sound/play";
import { labelled, say, sentences } from "../../kit/words";
import { offsetOf } from "../../shared/parking/geometry";
import { slideWords } from "../../shared/parking/words";
import { glideMs } from "./glide";
import type { LotMode, Solution } from "./mode";
import type { Placing } from "./scene";

/** Slower than the player's own moves, so that the eye can follow. */
const PACE = 2;
const REST_MS = 260;

/** Where each move of a solution leaves its vehicle. */
function placingsOf(lot: LotView, moves: LotMove[]): Placing[] {
  const offsets = lot.vehicles.map(offsetOf);
  return moves.map(({ vehicle, by }) => {
    const to = (offsets[vehicle] ?? 0) + by;
    offsets[vehicle] = to;
    return { vehicle, to };
  });
}

/** Plays a solution on the board. Only the picture changes: the player's position and moves stay as they are. */
export function showReplay(mode: LotMode, { moves, shortest }: Solution, toEditor?: () => void): void {
  const { frame, scene, notice, closed } = mode;
  const { lot } = mode.store;
  const placings = placingsOf(lot, moves);
  let [made, timer] = [0, 0];
  const shown = signal(0);

  /** Shows the position after `target` moves, and plays on from there if `plays`. */
  const go = (target: number, plays: boolean): void => {
    made = Math.min(moves.length, Math.max(0, target));
    shown.value = made;
    const isOver = made === moves.length;
    const last = moves[made - 1];
    const vehicle = last && lot.vehicles[last.vehicle];
    scene.showLot({ ...lot, won: isOver }, placings.slice(0, made), PACE);
    scene.showMarks({ hovered: last?.vehicle });
    notice.show({
      title: vehicle
        ? say("replay-move", { made, moves: moves.length, slide: slideWords(vehicle, last.by) })
        : say("replay-start", { moves: moves.length }),
      text: sentences([
        say(shortest ? "replay-shortest" : "replay-unproven"),
        !toEditor && say("replay-game-kept"),
      ]),
      tone: "hint",
    });
    if (plays && last) sound(isOver ? "connect" : "park");
    scrubber.value = `${made}`;
    back.disabled = made === 0;
    step.disabled = isOver;
    clearTimeout(timer);
    const goesOn = plays && !isOver;
    if (goesOn) timer = window.setTimeout(() => go(made + 1, true), PACE * glideMs(last?.by ?? 1) + REST_MS);
    (goesOn ? play : pause).replaceWith(goesOn ? pause : play);
  };

  const back = button({ ...labelled("replay-back"), icon: "back", look: "quiet", keys: KEYS.stepBack }, () =>
    go(made - 1, false),
  );
  const step = button({ ...labelled("replay-on"), icon: "step", look: "quiet", keys: KEYS.step }, () =>
    go(made + 1, false),
  );
  const pause = button({ ...labelled("playback-pause"), icon: "pause", look: "quiet", keys: KEYS.play }, () =>
    go(made, false),
  );
  const play = button({ ...labelled("playback-play"), icon: "play", look: "quiet", keys: KEYS.play }, () =>
    go(made === moves.length ? 0 : made + 1, true),
  );
  const scrubber = h("input", {
    type: "range",
    class: "scrubber",
    min: 0,
    max: moves.length,
    "aria-label": say("replay-scrubber"),
  });
  scrubber.addEventListener("input", () => go(scrubber.valueAsNumber, false));
  const leave = button(
    {
      ...labelled(toEditor ? "replay-to-editor" : "replay-leave"),
      icon: "undo",
      look: "primary",
      keys: KEYS.cancel,
    },
    toEditor ?? mode.play,
  );
  leave.classList.add("main-action");
  fill(frame.bar, back, play, step, scrubber, leave);

  const banner = h("div", { class: "banner lot-replay" }, say("replay-banner"));
  frame.overlay.append(banner);
  followPointer(scene, {}, closed);
  onClose(closed, () => {
    clearTimeout(timer);
    banner.remove();
    mode.shownSolution.value = undefined;
    scene.showMarks({ hovered: undefined });
  });
  mode.shownSolution.value = { made: shown, goTo: (target) => go(target, false) };
  go(0, true);
}
