// What the parking screen says.

import type { LotPar, LotStanding, SearchProgress, Star, VehicleView } from "../../backend/generated";
import { count } from "../../kit/format";
import { directionOf } from "./geometry";

export interface Note {
  title: string;
  text: string;
  tone?: "good" | "caution" | "bad" | "hint";
}

const HOW_TO_PLAY: Note = {
  title: "Get the starred vehicle out",
  text: "Drag a vehicle along its lane, or click it and then a dot. The arrow keys work too.",
};

export const UNWINNABLE: Note = {
  title: "This lot can't be won",
  text: "It is a valid lot, but no sequence of moves gets the target to the exit.",
  tone: "bad",
};

export const LIMIT_REACHED: Note = {
  title: "Search limit reached",
  text: "There are too many positions to try them all. The lot may still have a solution.",
  tone: "caution",
};

export function nameOf({ name, target, length }: VehicleView): string {
  return `${target ? "the starred " : ""}${length > 2 ? "truck" : "car"}${target ? "" : ` ${name}`}`;
}

/** Such as "truck B, vertical, row 1, column 3". */
export function standingWords(vehicle: VehicleView): string {
  return `${nameOf(vehicle)}, ${vehicle.axis}, row ${vehicle.at.row + 1}, column ${vehicle.at.column + 1}`;
}

/** Such as "truck B up 2 cells". */
export function slideWords(vehicle: VehicleView, by: number): string {
  return `${nameOf(vehicle)} ${directionOf(vehicle, by)} ${count(Math.abs(by), "cell")}`;
}

export function parWords(par: LotPar): string {
  switch (par.kind) {
    case "exact":
      return `par ${par.moves}`;
    case "at-most":
      return `par ${par.moves} or less`;
    case "pending":
      return "finding par…";
    case "unwinnable":
      return "can't be won";
    case "limit-reached":
      return "par unknown";
  }
}

export function lotGoal(star: Star, par: LotPar): string {
  if (star === "won") return "Get it out";
  return "moves" in par ? `Out in ${count(par.moves, "move")}` : "Out in par";
}

/** Why a win has missed the star for par. */
export function lotShortfall({ lot: { moves, par }, sawSolution }: LotStanding): string {
  if (sawSolution) return "solution seen: restart";
  return "moves" in par ? `${moves - par.moves} over` : parWords(par);
}

/** What help would cost, to be read before it is asked for. */
export function helpCost({ sawSolution }: LotStanding, hasParStar: boolean): string {
  if (hasParStar) return "Both stars are yours to keep.";
  return sawSolution
    ? "You have seen the solution. Restart to try for the second star."
    : "Hints are free. Show solution costs this try its second star.";
}

export function progressWords({ positions, best }: SearchProgress): string {
  return `${count(positions, "position")} tried.${best === null ? "" : ` Best so far: ${count(best, "move")}.`}`;
}

function winNote({ lot: { moves, par }, hints, sawSolution }: LotStanding): Note {
  if (moves === 0) return { title: "Already won", text: "The target starts at the exit.", tone: "good" };
  const over = par.kind === "exact" ? moves - par.moves : undefined;
  const help = [hints > 0 && `with ${count(hints, "hint")}`, sawSolution && "after seeing the solution"];
  const how = [count(moves, "move"), ...help].filter(Boolean).join(", ");
  const verdict = over === 0 ? "That is par: it can't be done in fewer." : `That is ${over} over par.`;
  return {
    title: over === 0 && hints === 0 && !sawSolution ? "Perfect!" : "Solved!",
    text: `Out in ${how}.${over === undefined ? "" : ` ${verdict}`}`,
    tone: "good",
  };
}

/** What there is to say when nothing has been asked. */
export function standingNote(standing: LotStanding): Note {
  if (standing.lot.won) return winNote(standing);
  if (standing.lot.par.kind === "unwinnable") return UNWINNABLE;
  return standing.lot.par.kind === "limit-reached" ? LIMIT_REACHED : HOW_TO_PLAY;
}
