import type { Signal } from "@preact/signals-core";
import type { LotAdvice, LotSetting } from "../../backend/generated";
import type { Screen } from "../../shared/screen";
import type { Watched } from "./move-list";
import type { Notice } from "./notice";
import type { LotScene } from "./scene";
import type { LotStore } from "./store";

export type Solution = Extract<LotAdvice, { kind: "solution" }>;

/** What playing and watching a solution share. `closed` fires when that mode ends. */
export interface LotMode extends Screen {
  setting: LotSetting;
  scene: LotScene;
  store: LotStore;
  notice: Notice;
  /** Tells the move list of a solution that is being shown. */
  shownSolution: Signal<Watched | undefined>;
  play(): void;
  /** With `leave`, that is what follows the solution, and not the player's game. */
  replay(solution: Solution, leave?: () => void): void;
}
