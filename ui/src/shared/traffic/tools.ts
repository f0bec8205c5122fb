// The tools for building: one for each piece, and Delete. A piece's role decides how its tool is used.

import type { Cell, Edit, JunctionView, LevelView, Piece, PieceRole } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { cellAt, centre, heading, type Point } from "../../board/geometry";
import { dollars } from "../../kit/format";
import { icon } from "../../kit/icons";
import { say } from "../../kit/words";
import { pieceArt } from "./art/pieces";
import { allPieces, factsOf } from "./pieces";

export type ToolName = Piece | "delete";

/** A tool makes its edit from the cells of a drag, from the point of a click, or from either. */
interface Use {
  drag?(cells: Cell[]): Edit;
  click?(point: Point): Edit;
  /** The cells of a junction on which it is of use. */
  targets?(junction: JunctionView): Cell[];
}

export interface BuildingTool extends Use {
  label: string;
  key: string;
  /** How to use it. */
  help: string;
}

const USES: Record<PieceRole["kind"], (piece: Piece) => Use> = {
  road: () => ({ drag: (cells) => ({ kind: "stroke", cells }) }),
  arrow: () => ({
    drag: (cells) => ({ kind: "one-way", cells }),
    click: (point) => ({
      kind: "toggle-arrow",
      cell: cellAt(point),
      direction: heading(centre(cellAt(point)), point),
    }),
  }),
  sign: (piece) => ({
    click: (point) => ({ kind: "place", cell: cellAt(point), piece }),
    targets: ({ approaches }) => approaches,
  }),
  light: () => ({
    click: (point) => ({ kind: "install-signal", cell: cellAt(point) }),
    targets: ({ cells }) => cells,
  }),
  bridge: () => ({
    click: (point) => ({ kind: "toggle-bridge", cell: cellAt(point) }),
    targets: ({ cells }) => cells,
  }),
};

const DELETING: Use = {
  drag: (cells) =>
    cells.length === 1 && cells[0] ? { kind: "remove", cell: cells[0] } : { kind: "erase", cells },
};

export function toolNamed(name: ToolName): BuildingTool {
  const words = { label: say(`tool-${name}`), help: say(`tool-${name}.help`) };
  if (name === "delete") return { ...words, key: "D", ...DELETING };
  const { key, role } = factsOf(name);
  return { ...words, key, ...USES[role.kind](name) };
}

export function allTools(): ToolName[] {
  return [...allPieces(), "delete"];
}

/** The tools that a level offers. */
export function toolsOf({ tools }: LevelView): ToolName[] {
  return allTools().filter(
    (name) => name === "delete" || factsOf(name).offered === "always" || tools.some(([it]) => it === name),
  );
}

export function toolPicture(name: ToolName): Element {
  return name === "delete" ? icon("trash") : artElement(pieceArt(name), 32);
}

export function priceLabel(name: ToolName): string {
  if (name === "delete") return say("price-refund");
  const { price, role } = factsOf(name);
  if (price === 0) return say("price-free");
  // One click puts up several lights.
  return role.kind === "light" ? say("price-each", { price: dollars(price) }) : dollars(price);
}
