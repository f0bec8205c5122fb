import type { Signal } from "@preact/signals-core";
import type { Cell, Demonstration, DesignView, Keep, Report, RunView } from "../../backend/generated";
import type { FoldChoices, Folding } from "../../kit/fold";
import type { Screen } from "../screen";
import type { TrafficScene } from "./scene";
import type { DesignStore } from "./store";
import type { ClickOptions, ToolName } from "./tools";

/** The runs that the player has seen to their end before this one. */
export interface Earlier {
  lastRun?: RunView;
  lastWin?: Report;
}

export type ChartName = "arrivals" | "junctions" | "wave";

/** The chart that is open under the board while the player builds, and the route of its diagram. */
export interface OpenChart {
  chart: Signal<ChartName | undefined>;
  diagramRoute: Signal<number | undefined>;
}

/** What building and running share. `closed` fires when that mode ends. */
export interface Mode extends Screen {
  scene: TrafficScene;
  store: DesignStore;
  /** What is kept from one mode to the next. */
  memory: Earlier &
    OpenChart & {
      tool: Signal<ToolName>;
      keep: Signal<Keep>;
      clicks: Signal<ClickOptions>;
      folds: FoldChoices;
      /** Those that the player has read. */
      writtenHints?: string[];
      hasAskedForSolution?: boolean;
      lastDesign?: DesignView;
      cursor?: Cell;
    };
  build(): void;
  run(): void;
  rushHour(): void;
  demonstrate(solution: Demonstration): void;
}

/** For a section of the side panel. What the player opens or shuts stays so until the level is left. */
export function foldingIn({ memory, closed }: Mode, matters: () => boolean): Folding {
  return { matters, choices: memory.folds, closed };
}
