// What is on a cell of a level or a draft, for those who can't see the board.

import type {
  ApproachRule,
  Cell,
  ControlView,
  DesignView,
  DraftFlow,
  FlowView,
  LevelView,
  Piece,
  Track,
} from "../../backend/generated";
import { hasCell, sameCell } from "../../board/geometry";
import { listed, say, sentences } from "../../kit/words";

interface Town extends Pick<LevelView, "rows" | "columns" | "obstacles" | "railways" | "walkers"> {
  flows: (FlowView | DraftFlow)[];
}

export function placeOf({ row, column }: Cell): string {
  return say("cell-place", { row, column });
}

export function trackName(track: Track): string {
  return "row" in track ? say("track-row", track) : say("track-column", track);
}

export function cellsOfTrack({ rows, columns }: Pick<Town, "rows" | "columns">, track: Track): Cell[] {
  const length = "row" in track ? columns : rows;
  return Array.from({ length }, (_, index) => ({ row: index + 1, column: index + 1, ...track }));
}

/** The pieces that govern a way into a junction. */
type ControlPiece = Exclude<Piece, "road" | "arrow" | "bridge" | "filter" | "zebra">;

export function pieceOf({ sign }: ControlView): ControlPiece {
  return (sign ?? "light") as ControlPiece;
}

/** The entrances and then the flag of each colour in turn, and then the houses of the walkers. */
export function gatesOf({ flows, walkers }: Town): Cell[] {
  const gates = flows.flatMap(({ entrances, exit }) => [
    ...entrances.map(([cell]) => cell),
    ...(exit ? [exit] : []),
  ]);
  return [...gates, ...walkers.flatMap(({ from, to }) => [from, to])];
}

export function describeCell(town: Town, design: DesignView, cell: Cell): string {
  const isHere = (thing: { cell: Cell }): boolean => sameCell(thing.cell, cell);
  const lane = design.lanes.find(isHere);
  const control = design.controls.find(isHere);
  const obstacle = town.obstacles.find(([at]) => sameCell(at, cell))?.[1];
  const admitted = design.filters.find(([at]) => sameCell(at, cell))?.[2];
  const things = [
    ...town.flows.flatMap(({ colorWords, entrances, exit }) => [
      entrances.some(([gate]) => sameCell(gate, cell)) && say("cell-entrance", { color: colorWords }),
      exit && sameCell(exit, cell) && say("cell-flag", { color: colorWords }),
    ]),
    ...town.walkers.flatMap(({ from, to }) => [
      sameCell(from, cell) && say("cell-walkers-from"),
      sameCell(to, cell) && say("cell-walkers-to"),
    ]),
    town.railways.some(({ track }) => hasCell(cellsOfTrack(town, track), cell)) && say("cell-railway"),
    obstacle && say(`cell-obstacle-${obstacle}`),
    lane && say(lane.bridge ? "cell-bridge" : "cell-road"),
    ...(lane?.arrows.map(([, way]) => say("cell-arrow", { way })) ?? []),
    hasCell(design.zebras, cell) && say("cell-zebra"),
    admitted && say("cell-filter", { admitted }),
    design.walks.some(({ cells }) => hasCell(cells.slice(1, -1), cell)) && say("cell-footpath"),
    control && say(`junction-control-${pieceOf(control)}.on-cell`),
    design.junctions.some(({ cells }) => hasCell(cells, cell)) && say("cell-junction"),
    hasCell(design.crawling, cell) && say("cell-crawl"),
    design.junctions.some(({ approaches }) => hasCell(approaches, cell)) && say("cell-approach"),
  ];
  const isInside = cell.row >= 1 && cell.row <= town.rows && cell.column >= 1 && cell.column <= town.columns;
  const contents = listed([...new Set(things)]) || say(isInside ? "cell-free" : "cell-outside");
  const description = say("cell-contents", { place: placeOf(cell), contents });
  const rules = sentences(rulesAt(design, cell).map(({ text }) => text));
  return rules ? say("cell-with-rules", { description, rules }) : description;
}

/** What the cars on a cell do at the junctions that they come to next. */
export function rulesAt({ rightOfWay }: DesignView, cell: Cell | undefined): ApproachRule[] {
  return rightOfWay.filter((rule) => sameCell(rule.cell, cell));
}
