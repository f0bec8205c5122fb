// Which sections of the side panel are of use at each moment of building.

export type Section = "brief" | "routes" | "warnings" | "goals" | "scores" | "tool";

export interface Situation {
  /** Nothing has been built or run yet. */
  isNew: boolean;
  /** Every route is connected, and every walker has a way. */
  isJoined: boolean;
  /** The last run was lost, and the design is as it was then. */
  hasLost: boolean;
  hasOpenSignal: boolean;
  /** The tool is the one that a level opens with. */
  hasFirstTool: boolean;
  /** The panel is tall enough for more than the essentials. */
  hasRoom: boolean;
}

export function matters(section: Section, situation: Situation): boolean {
  const { isNew, isJoined, hasLost, hasOpenSignal, hasFirstTool, hasRoom } = situation;
  if (hasOpenSignal) return section === "warnings";
  const isPlanning = isNew || !isJoined;
  const isTuning = !isPlanning && !hasLost;
  return {
    brief: !hasLost && (isPlanning || hasRoom),
    routes: isPlanning,
    warnings: true,
    goals: isTuning || (!hasLost && hasRoom),
    scores: isTuning && hasRoom,
    tool: !hasLost && (hasRoom || (!hasFirstTool && !isPlanning)),
  }[section];
}
