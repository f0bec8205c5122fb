// Where a level's gates and their ornaments go.

import type { Cell, ControlView, Direction, FlowView, LevelView } from "../../backend/generated";
import { RIM } from "../../board/art/grid";
import type { CarLook } from "../../board/art/vehicle";
import { type Box, cellKey, centre, OPPOSITE, offset, type Point } from "../../board/geometry";

export type Size = Pick<LevelView, "rows" | "columns">;

export interface Gate {
  cell: Cell;
  /** Missing for an exit inside the grid. */
  inward?: Direction;
  /** The colours that come in here, and those that leave. Each is listed once. */
  entering: CarLook[];
  leaving: CarLook[];
}

/** The cars of a level, or of a draft, in which they may have no exit yet. */
interface Cars {
  flows: (Omit<FlowView, "exit"> & { exit: Cell | null })[];
}

const CAR_SPACING = 0.9;
/** The most cells of an approach that "fit" brings into view. */
const WIDEST_MARGIN = 4.5;

/** Flows of the same colour look the same. */
export function flowLooks({ flows }: Cars): CarLook[] {
  const looks = new Map<string, CarLook>();
  return flows.map(({ color: { rgb } }) => {
    const look = looks.get(`${rgb}`) ?? { rgb, symbol: looks.size };
    looks.set(`${rgb}`, look);
    return look;
  });
}

export function findGates(level: Cars): Gate[] {
  const gates = new Map<number, Gate>();
  const add = (
    cell: Cell,
    inward: Direction | undefined,
    role: "entering" | "leaving",
    look?: CarLook,
  ): void => {
    const gate = gates.get(cellKey(cell)) ?? { cell, inward, entering: [], leaving: [] };
    if (look && !gate[role].includes(look)) gate[role].push(look);
    gates.set(cellKey(cell), gate);
  };
  const looks = flowLooks(level);
  level.flows.forEach(({ entrances, exit, outward }, index) => {
    for (const [cell, inward] of entrances) add(cell, inward, "entering", looks[index]);
    if (exit) add(exit, outward ? OPPOSITE[outward] : undefined, "leaving", looks[index]);
  });
  return [...gates.values()];
}

/** Where the car at this place in the line stands while the player builds: behind the flag, if there is one. */
export function parkingSpot({ cell, inward = "right", leaving }: Gate, place: number): Point {
  return offset(centre(cell), inward, -(leaving.length > 0 ? 1 : 0.05) - place * CAR_SPACING);
}

/** Where a sign, or else a light, is drawn. */
export function postOf({ cell, facing, post: [ahead, aside] }: ControlView): Point {
  return offset(centre(cell), facing, ahead / 100, aside / 100);
}

export function gridBox({ rows, columns }: Size): Box {
  return { left: 0.5, top: 0.5, right: columns + 0.5, bottom: rows + 0.5 };
}

/** How far beyond the grid a gate's flag and its line of cars reach. */
function lineLength({ entering, leaving }: Gate): number {
  const line = entering.length > 0 ? Math.max(1.5, entering.length * CAR_SPACING + 0.4) : 0.3;
  return line + (leaving.length > 0 ? 1 : 0);
}

/** The factor for a gate's places at which its whole line is in view, the cars overlapping if need be. */
export function closeness(gate: Gate): number {
  const excess = lineLength(gate) - WIDEST_MARGIN;
  return excess > 0 ? 1 - excess / ((gate.entering.length - 1) * CAR_SPACING) : 1;
}

/** The grid with these margins, or wider ones where its flags and the cars at its entrances need that. */
export function boxWithGates(level: Size & Cars, least: Record<Direction, number>): Box {
  const margins = { ...least };
  for (const gate of findGates(level)) {
    const side = gate.inward && OPPOSITE[gate.inward];
    if (side) margins[side] = Math.max(margins[side], Math.min(WIDEST_MARGIN, lineLength(gate)));
  }
  const { left, top, right, bottom } = gridBox(level);
  return {
    left: left - margins.left,
    top: top - margins.up,
    right: right + margins.right,
    bottom: bottom + margins.down,
  };
}

/** The grid with room for its rulers, its flags and the cars at its entrances. */
export function contentBox(level: LevelView): Box {
  // The more cells there are, the more of them a ruler is thick.
  const ruler = Math.max(0.6, RIM + Math.max(level.rows / 20, level.columns / 30));
  return boxWithGates(level, { up: ruler, right: 0.5, down: 0.6, left: ruler });
}
