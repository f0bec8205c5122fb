import type { LotAdvice, LotSetting } from "../../backend/generated";
import type { Screen } from "../../shared/screen";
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
  play(): void;
  replay(solution: Solution): void;
}
