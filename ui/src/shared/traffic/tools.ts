// The tools for building: one for each piece, the shapes of Road, Select and Delete. A piece's role decides how its
// tool is used.

import type {
  Cell,
  Edit,
  Filter,
  JunctionView,
  Keep,
  LevelView,
  Piece,
  PieceRole,
} from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { cellAt, centre, heading, type Point } from "../../board/geometry";
import { dollars } from "../../kit/format";
import { icon } from "../../kit/icons";
import { say } from "../../kit/words";
import { pieceArt } from "./art/pieces";
import { allPieces, factsOf } from "./pieces";

/** What the Road tool can lay besides one lane. They share its button. */
export const ROAD_SHAPES = ["street", "roundabout"] as const;

type OtherTool = (typeof ROAD_SHAPES)[number] | "select" | "delete";
export type ToolName = Piece | OtherTool;

/** What the player has chosen above the board. */
export interface ClickOptions {
  filter: Filter;
  isOneLight: boolean;
}

/** A tool makes its edit from the cells of a drag, from the point of a click, or from either. */
interface Use {
  drag?(cells: Cell[], keep: Keep): Edit;
  click?(point: Point, options: ClickOptions): Edit;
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
    click: (point, { isOneLight }) => ({
      kind: isOneLight ? "install-light" : "install-signal",
      cell: cellAt(point),
    }),
    targets: ({ cells }) => cells,
  }),
  bridge: () => ({
    click: (point) => ({ kind: "toggle-bridge", cell: cellAt(point) }),
    targets: ({ cells }) => cells,
  }),
  filter: () => ({ click: (point, { filter }) => ({ kind: "toggle-filter", cell: cellAt(point), filter }) }),
  zebra: (piece) => ({ click: (point) => ({ kind: "place", cell: cellAt(point), piece }) }),
};

/** Those that neither drag nor click work on a rectangle, and have an input of their own. */
const OTHERS: Record<OtherTool, Use & { key: string }> = {
  street: { key: "T", drag: (cells, keep) => ({ kind: "street", cells, keep }) },
  roundabout: { key: "O" },
  select: { key: "V" },
  delete: {
    key: "D",
    drag: (cells) =>
      cells.length === 1 && cells[0] ? { kind: "remove", cell: cells[0] } : { kind: "erase", cells },
  },
};

function isPiece(name: ToolName): name is Piece {
  return !(name in OTHERS);
}

export function toolNamed(name: ToolName): BuildingTool {
  const words = { label: say(`tool-${name}`), help: say(`tool-${name}.help`) };
  if (!isPiece(name)) return { ...words, ...OTHERS[name] };
  const { key, role } = factsOf(name);
  return { ...words, key, ...USES[role.kind](name) };
}

export function allTools(): ToolName[] {
  const withShapes = (piece: Piece): ToolName[] => (piece === "road" ? [piece, ...ROAD_SHAPES] : [piece]);
  return [...allPieces().flatMap(withShapes), "select", "delete"];
}

/** The tool whose button in the toolbar stands for this one. */
export function buttonOf(name: ToolName): ToolName {
  return ROAD_SHAPES.some((shape) => shape === name) ? "road" : name;
}

/** The tools that a level offers. */
export function toolsOf({ tools }: LevelView): ToolName[] {
  return allTools().filter(
    (name) => !isPiece(name) || factsOf(name).offered === "always" || tools.some(([it]) => it === name),
  );
}

export function toolPicture(name: ToolName): Element {
  return isPiece(name) ? artElement(pieceArt(name), 32) : icon(name === "delete" ? "trash" : name);
}

export function priceLabel(name: ToolName): string {
  if (name === "delete") return say("price-refund");
  if (name === "select") return say("price-area");
  if (!isPiece(name)) return say("price-a-cell", { price: dollars(factsOf("road").price) });
  const { price, role } = factsOf(name);
  if (price === 0) return say("price-free");
  // One click puts up several lights.
  return role.kind === "light" ? say("price-each", { price: dollars(price) }) : dollars(price);
}
