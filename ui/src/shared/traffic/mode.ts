import type { Signal } from "@preact/signals-core";
import type { Cell, Demonstration, DesignView, Report, RunView } from "../../backend/generated";
import type { Screen } from "../screen";
import type { TrafficScene } from "./scene";
import type { DesignStore } from "./store";
import type { ToolName } from "./tools";

/** The runs that the player has seen to their end before this one. */
export interface Earlier {
  lastRun?: RunView;
  lastWin?: Report;
}

/** What building and running share. `closed` fires when that mode ends. */
export interface Mode extends Screen {
  scene: TrafficScene;
  store: DesignStore;
  /** What is kept from one mode to the next. */
  memory: Earlier & { tool: Signal<ToolName>; lastDesign?: DesignView; cursor?: Cell };
  build(): void;
  run(): void;
  demonstrate(solution: Demonstration): void;
}
