// What is on a cell of a level or a draft, for those who can't see the board.

import type { ApproachRule, Cell, DesignView, DraftFlow, FlowView, LevelView } from "../../backend/generated";
import { hasCell, sameCell } from "../../board/geometry";

interface Town extends Pick<LevelView, "rows" | "columns" | "obstacles"> {
  flows: (FlowView | DraftFlow)[];
}

export function placeOf({ row, column }: Cell): string {
  return `Row ${row}, column ${column}`;
}

/** The entrances and then the flag of each colour in turn. */
export function gatesOf({ flows }: Town): Cell[] {
  return flows.flatMap(({ entrances, exit }) => [
    ...entrances.map(([cell]) => cell),
    ...(exit ? [exit] : []),
  ]);
}

export function describeCell(town: Town, design: DesignView, cell: Cell): string {
  const isHere = (thing: { cell: Cell }): boolean => sameCell(thing.cell, cell);
  const lane = design.lanes.find(isHere);
  const control = design.controls.find(isHere);
  const obstacle = town.obstacles.find(([at]) => sameCell(at, cell))?.[1];
  const things = [
    ...town.flows.flatMap(({ colorWords, entrances, exit }) => [
      entrances.some(([gate]) => sameCell(gate, cell)) && `${colorWords} entrance`,
      exit && sameCell(exit, cell) && `${colorWords} flag`,
    ]),
    obstacle === "other" ? "obstacle" : obstacle,
    lane && (lane.bridge ? "bridge" : "road"),
    ...(lane?.arrows.map(([, way]) => `arrow ${way}`) ?? []),
    control && (control.sign ? `${control.sign} sign` : "light"),
    design.junctions.some(({ cells }) => hasCell(cells, cell)) && "junction",
    hasCell(design.crawling, cell) && "cars crawl",
    design.junctions.some(({ approaches }) => hasCell(approaches, cell)) && "before a junction",
  ];
  const isInside = cell.row >= 1 && cell.row <= town.rows && cell.column >= 1 && cell.column <= town.columns;
  const words = [...new Set(things.filter(Boolean))].join(", ");
  const rules = rulesAt(design, cell).map(({ text }) => text);
  return [`${placeOf(cell)}: ${words || (isInside ? "free" : "beside the grid")}`, ...rules].join(". ");
}

/** What the cars on a cell do at the junctions that they come to next. */
export function rulesAt({ rightOfWay }: DesignView, cell: Cell | undefined): ApproachRule[] {
  return rightOfWay.filter((rule) => sameCell(rule.cell, cell));
}
