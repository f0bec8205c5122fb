import type { Cell, Edit, Obstacle, TrafficDraftView, TrafficEdit } from "../../backend/generated";
import { type Art, artElement } from "../../board/art/pen";
import { paintScenery } from "../../board/art/scenery";
import { type CarLook, carArt } from "../../board/art/vehicle";
import { cellAt, centre, heading, type Point } from "../../board/geometry";
import { icon } from "../../kit/icons";
import { ARROW_TILE, BRIDGE, ROAD_TILE } from "../traffic/art/controls";
import { flagsArt } from "../traffic/art/flags";
import { flowLooks } from "../traffic/layout";
import { TOOLS } from "../traffic/tools";
import { Trail } from "../traffic/trail";
import type { Toolbox, ToolKind } from "./tool";

/** For the tools' pictures where no colour is chosen. */
const SAMPLE: CarLook = { rgb: [255, 0, 0], symbol: 0 };

function obstacleArt(obstacle: Obstacle): Art {
  const visible = { left: -1, top: -1, right: 1, bottom: 1 };
  return {
    key: `obstacle ${obstacle}`,
    width: 1,
    height: 1,
    paint: (pen) => paintScenery({ pen, visible, pixel: 1 / 64 }, [[{ row: 0, column: 0 }, obstacle]]),
  };
}

/** `flow` is the index of the colour that entrances and exits are for. */
interface Subject {
  draft: TrafficDraftView;
  flow: number;
}

type Tool = ToolKind<Subject>;

const lookOf = (subject?: Subject): CarLook => (subject && flowLooks(subject.draft)[subject.flow]) ?? SAMPLE;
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
  picture: picture(obstacleArt(obstacle)),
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
      picture: (subject) => artElement(flagsArt([lookOf(subject)]), 42),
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
      picture: picture(ROAD_TILE),
      begin: dragging((cells) => ({ kind: "build", edit: { kind: "stroke", cells } }), true),
    },
    {
      label: TOOLS.arrow.label,
      key: TOOLS.arrow.key,
      help: TOOLS.arrow.help,
      picture: picture(ARROW_TILE),
      begin: pointing,
      isForSide: true,
    },
    {
      label: TOOLS.bridge.label,
      key: TOOLS.bridge.key,
      help: "Click a cell to give the level a bridge there, or to take it down.",
      picture: picture(BRIDGE),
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
