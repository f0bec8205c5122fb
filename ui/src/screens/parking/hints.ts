import type { LotAdvice, LotHelp, LotView, SearchProgress } from "../../backend/generated";
import { jobs } from "../../backend/jobs";
import { parking } from "../../backend/parking";
import { busyBar } from "../../kit/busy-bar";
import { button } from "../../kit/controls";
import { h, setText } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { watch } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { offsetOf } from "../../shared/parking/geometry";
import { progressWords, slideWords, standingNote, verdictNote } from "../../shared/parking/words";
import type { LotMode, Solution } from "./mode";
import type { Placing } from "./scene";

/** An answer that comes sooner than this needs no progress report. */
const PATIENCE_MS = 150;

function movedBetween(before: LotView, after: LotView): number[] {
  const offsets = before.vehicles.map(offsetOf);
  return after.vehicles.flatMap((vehicle, index) => (offsetOf(vehicle) === offsets[index] ? [] : [index]));
}

/** Asks the solver for help, and keeps the notice and the hint on the board true to the position. */
export class LotHints {
  private seen: LotView;
  private hint?: Placing & { solution: Solution };
  /** Stands for the search whose answer is still wanted. */
  private search?: symbol;

  constructor(private readonly mode: LotMode) {
    this.seen = mode.store.lot;
    watch(
      () => mode.store.lot,
      (lot) => this.noteMoves(lot),
      mode.closed,
    );
    onClose(mode.closed, () => {
      this.cancel();
      mode.scene.showMarks({ hint: undefined });
    });
  }

  /** Marks the best next move, and resolves to its vehicle. */
  async giveHint(): Promise<number | undefined> {
    const solution = await this.ask("hint");
    const [move] = solution?.moves ?? [];
    const vehicle = move && this.mode.store.lot.vehicles[move.vehicle];
    if (!solution || !vehicle) return undefined;
    this.hint = { vehicle: move.vehicle, to: offsetOf(vehicle) + move.by, solution };
    this.speak();
    return move.vehicle;
  }

  /** Resolves to nothing if there is no solution to give, and then has said why. */
  async ask(help: LotHelp): Promise<Solution | undefined> {
    const { store, notice, closed } = this.mode;
    await store.settled();
    if (this.search || closed.aborted) return undefined;
    const search = Symbol(help);
    const figures = h("small", {}, progressWords({ positions: 0, best: null }));
    const report = (progress: SearchProgress): void => setText(figures, progressWords(progress));
    const timer = setTimeout(() => this.search === search && this.showSearch(help, figures), PATIENCE_MS);
    this.search = search;
    let advice: LotAdvice;
    try {
      advice = await parking.advise(help, report);
      await store.change(parking.standing);
      if (this.search !== search) return undefined;
    } finally {
      clearTimeout(timer);
      if (this.search === search) {
        this.search = undefined;
        this.speak();
      }
    }
    if (advice.kind === "unwinnable" || advice.kind === "limit-reached")
      notice.show(verdictNote(advice.kind));
    return advice.kind === "solution" ? advice : undefined;
  }

  private showSearch(help: LotHelp, figures: HTMLElement): void {
    const cancel = button({ ...labelled("cancel"), look: "chip", keys: KEYS.cancel }, () => {
      this.cancel();
      this.speak();
    });
    const note = { title: say(`looking-for-${help}`), text: "" };
    this.mode.notice.show(note, figures, h("div", { class: "row" }, busyBar(), cancel));
  }

  private cancel(): void {
    if (this.search) void jobs.cancel();
    this.search = undefined;
  }

  /** A move makes a search pointless. A hint lasts until its vehicle has arrived or another has moved. */
  private noteMoves(lot: LotView): void {
    const moved = movedBetween(this.seen, lot);
    this.seen = lot;
    if (moved.length > 0) this.cancel();
    const hinted = this.hint && lot.vehicles[this.hint.vehicle];
    const hasArrived = hinted && offsetOf(hinted) === this.hint?.to;
    if (hasArrived || lot.won || moved.some((index) => index !== this.hint?.vehicle)) this.hint = undefined;
    if (!this.search) this.speak();
  }

  private speak(): void {
    const { store, scene, notice } = this.mode;
    const { hint } = this;
    const vehicle = hint && store.lot.vehicles[hint.vehicle];
    scene.showMarks({ hint });
    if (!hint || !vehicle) {
      notice.show(standingNote(store.standing));
      return;
    }
    const { moves, shortest } = hint.solution;
    notice.show({
      title: say("lot-hinted", { slide: slideWords(vehicle, hint.to - offsetOf(vehicle)) }),
      text: say(shortest ? "lot-hinted.shortest" : "lot-hinted.unproven", { moves: moves.length }),
      tone: "hint",
    });
  }
}
