import type { CarLook, Cell, Edit, Obstacle, TrafficDraftView, TrafficEdit } from "../../backend/generated";
import { OBSTACLES, SAMPLE_LOOK } from "../../board/art/generated";
import { pictureArt, spriteArt } from "../../board/art/painter";
import { type Art, artElement } from "../../board/art/pen";
import { carArt } from "../../board/art/vehicle";
import { cellAt, centre, heading, type Point } from "../../board/geometry";
import { icon } from "../../kit/icons";
import { pieceArt } from "../traffic/art/pieces";
import { TOOLS } from "../traffic/tools";
import { Trail } from "../traffic/trail";
import type { Toolbox, ToolKind } from "./tool";

/** `flow` is the index of the colour that entrances and exits are for. */
interface Subject {
  draft: TrafficDraftView;
  flow: number;
}

type Tool = ToolKind<Subject>;

const lookOf = (subject?: Subject): CarLook => subject?.draft.picture.looks[subject.flow] ?? SAMPLE_LOOK;
const picture = (art: Art) => (): Element => artElement(art, 32);
const placing =
  (edit: (point: Point, flow: number) => TrafficEdit): Tool["begin"] =>
  (_, { flow }) =>
  (point) => ({ to: "traffic", edit: edit(point, flow) });
const dragging =
  (edit: (cells: Cell[], flow: number) => TrafficEdit, retraces = false): Tool["begin"] =>
  (start, { draft, flow }) => {
    const trail = new Trail(draft, start, retraces);
    return (point) => {
      trail.follow(point);
      return { to: "traffic", edit: edit([...trail.cells], flow) };
    };
  };
const scenery = (obstacle: Obstacle, label: string, key: string): Tool => ({
  label,
  key,
  help: "Click or drag to cover cells. Nothing can be built on them.",
  picture: picture(pictureArt(OBSTACLES[obstacle])),
  begin: dragging((cells) => ({ kind: "paint", cells, obstacle })),
});
/** A click turns one arrow on or off, and a drag makes a road one-way, as in the game. */
const pointing: Tool["begin"] = (start, subject) => {
  const cell = cellAt(start);
  const click: Edit = { kind: "toggle-arrow", cell, direction: heading(centre(cell), start) };
  const edit = (cells: Cell[]): Edit => (cells.length > 1 ? { kind: "one-way", cells } : click);
  return dragging((cells) => ({ kind: "build", edit: edit(cells) }), true)(start, subject);
};

export const TRAFFIC_TOOLS: Toolbox<Tool> = {
  tools: [
    {
      label: "Entrance",
      key: "E",
      help: "Click beside the grid to let the chosen colour in there. Click again to take it away.",
      picture: (subject) => artElement(carArt(lookOf(subject)), 42),
      begin: placing((point, flow) => ({ kind: "toggle-entrance", flow, cell: cellAt(point) })),
      isForBorder: true,
    },
    {
      label: "Exit",
      key: "X",
      help: "Click beside the grid, or on a blue cell, to plant the chosen colour's flag.",
      picture: (subject) => artElement(spriteArt(lookOf(subject).flag), 42),
      begin: placing((point, flow) => ({ kind: "place-exit", flow, cell: cellAt(point) })),
      isForBorder: true,
    },
    scenery("tree", "Trees", "T"),
    scenery("building", "Building", "U"),
    scenery("stone", "Stone", "S"),
    scenery("water", "Water", "W"),
    {
      label: "Road",
      key: "R",
      help: "Drag to lay a road with arrows. It comes free with the level, and the player can't remove it.",
      picture: picture(pieceArt("road")),
      begin: dragging((cells) => ({ kind: "build", edit: { kind: "stroke", cells } }), true),
    },
    {
      label: TOOLS.arrow.label,
      key: TOOLS.arrow.key,
      help: TOOLS.arrow.help,
      picture: picture(pieceArt("arrow")),
      begin: pointing,
      isForSide: true,
    },
    {
      label: TOOLS.bridge.label,
      key: TOOLS.bridge.key,
      help: "Click a cell to give the level a bridge there, or to take it down.",
      picture: picture(pieceArt("bridge")),
      begin: placing((point) => ({ kind: "build", edit: { kind: "toggle-bridge", cell: cellAt(point) } })),
    },
  ],
  eraser: {
    label: "Erase",
    key: "D",
    help: "Click or drag, or right-click with any tool. At a shared gate the chosen colour goes first.",
    picture: () => icon("trash"),
    begin: dragging((cells, flow) => ({ kind: "erase-for", flow, cells })),
  },
};
