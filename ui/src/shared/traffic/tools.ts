import type { Cell, Edit, LevelView, Piece } from "../../backend/generated";
import { type Art, artElement } from "../../board/art/pen";
import { cellAt, centre, heading, type Point } from "../../board/geometry";
import { dollars } from "../../kit/format";
import { icon } from "../../kit/icons";
import { pieceArt } from "./art/pieces";

export type ToolName = Piece | "delete";

/** A tool makes its edit from the cells of a drag, from the point of a click, or from either. */
export interface ToolKind {
  label: string;
  key: string;
  art?: Art;
  help: string;
  drag?(cells: Cell[]): Edit;
  click?(point: Point): Edit;
}

export const TOOLS: Record<ToolName, ToolKind> = {
  road: {
    label: "Road",
    key: "R",
    art: pieceArt("road"),
    help: "Click a blue cell to pave it. Drag from a car all the way onto its flag to lay a road with arrows.",
    drag: (cells) => ({ kind: "stroke", cells }),
  },
  arrow: {
    label: "Arrow",
    key: "A",
    art: pieceArt("arrow"),
    help: "Click near the side of a road to add an arrow that way, or to take it off. Drag along a road to make it one-way.",
    drag: (cells) => ({ kind: "one-way", cells }),
    click: (point) => ({
      kind: "toggle-arrow",
      cell: cellAt(point),
      direction: heading(centre(cellAt(point)), point),
    }),
  },
  stop: {
    label: "Stop",
    key: "S",
    art: pieceArt("stop"),
    help: "Click the last cell before a junction. Every car halts there, looks, and takes its turn.",
    click: (point) => ({ kind: "toggle-sign", cell: cellAt(point), sign: "stop" }),
  },
  yield: {
    label: "Yield",
    key: "Y",
    art: pieceArt("yield"),
    help: "Click the last cell before a junction. Its cars wait for a gap, and the other road keeps its speed.",
    click: (point) => ({ kind: "toggle-sign", cell: cellAt(point), sign: "yield" }),
  },
  light: {
    label: "Light",
    key: "L",
    art: pieceArt("light"),
    help: "Click a junction to put a light on each road into it. Click it again to change the timing.",
    click: (point) => ({ kind: "install-signal", cell: cellAt(point) }),
  },
  bridge: {
    label: "Bridge",
    key: "B",
    art: pieceArt("bridge"),
    help: "Click a crossing, and the two roads never meet. Cars can't turn on a bridge.",
    click: (point) => ({ kind: "toggle-bridge", cell: cellAt(point) }),
  },
  delete: {
    label: "Delete",
    key: "D",
    help: "Click to remove a sign, light, bridge or road, or drag to clear several cells. You get the money back. The right button does this with any tool.",
    drag: (cells) =>
      cells.length === 1 && cells[0] ? { kind: "remove", cell: cells[0] } : { kind: "erase", cells },
  },
};

export function toolPicture(name: ToolName): Element {
  const { art } = TOOLS[name];
  return art ? artElement(art, 32) : icon("trash");
}

export function priceLabel(name: ToolName, price: number | undefined): string {
  if (price === undefined) return "refund";
  // One click puts up several lights.
  return price === 0 ? "free" : `${dollars(price)}${name === "light" ? " each" : ""}`;
}

/** The tools that a level offers, with their prices. */
export function toolsOf(level: LevelView): [ToolName, number | undefined][] {
  return [["road", level.roadPrice], ["arrow", 0], ...level.tools, ["delete", undefined]];
}
