// What the parking screen says.

import type { LotPar, LotStanding, SearchProgress, Star, VehicleView } from "../../backend/generated";
import { say, sentences } from "../../kit/words";
import { directionOf } from "./geometry";

export interface Note {
  title: string;
  text: string;
  tone?: "good" | "caution" | "bad" | "hint";
}

/** Says that the solver has found no way out. */
export function verdictNote(kind: "unwinnable" | "limit-reached"): Note {
  const tone = kind === "unwinnable" ? "bad" : "caution";
  return { title: say(`lot-note-${kind}`), text: say(`lot-note-${kind}.text`), tone };
}

export function nameOf({ name, target, length }: VehicleView): string {
  const kind = length > 2 ? "truck" : "car";
  return target ? say("vehicle-target", { kind }) : say("vehicle-named", { kind, name });
}

/** Such as "truck B, vertical". */
export function lyingWords(vehicle: VehicleView): string {
  return say("vehicle-lying", { vehicle: nameOf(vehicle), axis: vehicle.axis });
}

/** Such as "truck B, vertical, row 1, column 3". */
export function standingWords(vehicle: VehicleView): string {
  const { row, column } = vehicle.at;
  return say("vehicle-standing", { lying: lyingWords(vehicle), row: row + 1, column: column + 1 });
}

/** Such as "truck B up 2 cells". */
export function slideWords(vehicle: VehicleView, by: number): string {
  return say("vehicle-slide", {
    vehicle: nameOf(vehicle),
    way: directionOf(vehicle, by),
    cells: Math.abs(by),
  });
}

export function parWords(par: LotPar): string {
  return "moves" in par ? say(`par-${par.kind}`, { moves: par.moves }) : say(`par-${par.kind}`);
}

export function lotGoal(star: Star, par: LotPar): string {
  if (star === "won") return say("lot-goal-win");
  return "moves" in par ? say("lot-goal-moves", { moves: par.moves }) : say("lot-goal-par");
}

/** Why a win has missed the star for par. */
export function lotShortfall({ lot: { moves, par }, sawSolution }: LotStanding): string {
  if (sawSolution) return say("lot-goal-forfeited");
  return "moves" in par ? say("goal-missed-by", { amount: moves - par.moves }) : parWords(par);
}

/** What help would cost, to be read before it is asked for. */
export function helpCost({ sawSolution }: LotStanding, hasParStar: boolean): string {
  return say(hasParStar ? "help-costs-nothing" : sawSolution ? "help-was-taken" : "help-costs-a-star");
}

export function progressWords({ positions, best }: SearchProgress): string {
  return sentences([
    say("search-tried", { positions }),
    best !== null && say("search-best", { moves: best }),
  ]);
}

function winNote({ lot: { moves, par }, hints, sawSolution }: LotStanding): Note {
  if (moves === 0) return { title: say("lot-already-won"), text: say("lot-already-won.text"), tone: "good" };
  const over = par.kind === "exact" ? moves - par.moves : undefined;
  return {
    title: say(over === 0 && hints === 0 && !sawSolution ? "lot-perfect" : "lot-solved"),
    text: sentences([
      say("lot-won-how", { moves, hints, sawSolution }),
      over !== undefined && say("lot-won-over", { over }),
    ]),
    tone: "good",
  };
}

/** What there is to say when nothing has been asked. */
export function standingNote(standing: LotStanding): Note {
  const { won, par } = standing.lot;
  if (won) return winNote(standing);
  if (par.kind === "unwinnable" || par.kind === "limit-reached") return verdictNote(par.kind);
  return { title: say("lot-how-to-play"), text: say("lot-how-to-play.text") };
}
