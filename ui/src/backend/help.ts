// The commands of src-tauri/src/commands/help.rs. They reject with a `Fault`.

import type { Demonstration, DesignView, Guidance, Hint } from "./generated";
import { Channel, invoke } from "./invoke";

/** Hears how much of a search is done, from 0 to 1. */
export type Report = (done: number) => void;

export const help = {
  guidance: (): Promise<Guidance | null> => invoke("guidance"),
  findHint: (report: Report): Promise<Hint> => invoke("find_hint", { progress: new Channel(report) }),
  findSolution: (report: Report): Promise<Demonstration> =>
    invoke("find_solution", { progress: new Channel(report) }),
  adoptSolution: (): Promise<DesignView> => invoke("adopt_solution"),
};
