import type {
  CarLook,
  Cell,
  CellArea,
  Edit,
  Keep,
  LandmarkKind,
  Obstacle,
  TrafficDraftView,
  TrafficEdit,
} from "../../backend/generated";
import { areaBetween, nearestCell } from "../../board/area";
import { LANDMARK_PICTURES, OBSTACLES, RAILWAY, SAMPLE_LOOK, WALKERS_PLATE } from "../../board/art/generated";
import { pictureArt, spriteArt } from "../../board/art/painter";
import { type Art, artElement, lettering } from "../../board/art/pen";
import { carArt } from "../../board/art/vehicle";
import { cellAt, centre, heading, type Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { icon } from "../../kit/icons";
import { pieceArt } from "../traffic/art/pieces";
import { factsOf } from "../traffic/pieces";
import { Trail } from "../traffic/trail";
import type { Toolbox, ToolKind } from "./tool";

/** `flow` is the index of the colour that entrances and exits are for. */
interface Subject {
  draft: TrafficDraftView;
  flow: number;
  landmark: LandmarkKind;
  label: string;
  isRectangle: boolean;
  keep: Keep;
}

type Tool = ToolKind<Subject>;
type Begin = NonNullable<Tool["begin"]>;

const lookOf = (subject?: Subject): CarLook => subject?.draft.picture.looks[subject.flow] ?? SAMPLE_LOOK;
const picture = (art: Art) => (): Element => artElement(art, 32);
const placing =
  (edit: (point: Point, flow: number) => TrafficEdit): Begin =>
  (_, { flow }) =>
  (point) => ({ to: "traffic", edit: edit(point, flow) });
const dragging =
  (edit: (cells: Cell[], flow: number) => TrafficEdit, retraces = false): Begin =>
  (start, { draft, flow }) => {
    const trail = new Trail(draft, start, retraces);
    return (point) => {
      trail.follow(point);
      return { to: "traffic", edit: edit([...trail.cells], flow) };
    };
  };
const spanning =
  (edit: (area: CellArea) => TrafficEdit): Begin =>
  (start, { draft }) =>
  (point) => ({
    to: "traffic",
    edit: edit(areaBetween(nearestCell(draft, start), nearestCell(draft, point))),
  });
const scenery = (obstacle: Exclude<Obstacle, "other">, key: string): Tool => ({
  id: obstacle,
  key,
  picture: picture(pictureArt(OBSTACLES[obstacle])),
  group: "scenery",
  begin: (start, subject) =>
    (subject.isRectangle
      ? spanning((area) => ({ kind: "fill", area, obstacle }))
      : dragging((cells) => ({ kind: "paint", cells, obstacle })))(start, subject),
});
/** A click turns one arrow on or off, and a drag makes a road one-way, as in the game. */
const pointing: Begin = (start, subject) => {
  const cell = cellAt(start);
  const click: Edit = { kind: "toggle-arrow", cell, direction: heading(centre(cell), start) };
  const edit = (cells: Cell[]): Edit => (cells.length > 1 ? { kind: "one-way", cells } : click);
  return dragging((cells) => ({ kind: "build", edit: edit(cells) }), true)(start, subject);
};

/** A drag says which way the track runs. A click follows the railways that there are. */
const layingTrack: Begin =
  (start, { draft }) =>
  (point) => {
    const [from, to] = [cellAt(start), cellAt(point)];
    const lean = Math.abs(to.row - from.row) - Math.abs(to.column - from.column);
    const isColumn = lean === 0 ? draft.railways.some(({ track }) => "column" in track) : lean > 0;
    return {
      to: "traffic",
      edit: { kind: "toggle-railway", track: isColumn ? { column: from.column } : { row: from.row } },
    };
  };

const LETTERS: Art = {
  key: "letters",
  width: 1,
  height: 1,
  paint: (pen) => lettering(pen, "Aa", 0.62, PALETTE.label),
};

export const TRAFFIC_TOOLS: Toolbox<Tool> = {
  tools: [
    {
      id: "entrance",
      key: "E",
      picture: (subject) => artElement(carArt(lookOf(subject)), 42),
      begin: placing((point, flow) => ({ kind: "toggle-entrance", flow, cell: cellAt(point) })),
      isForBorder: true,
    },
    {
      id: "exit",
      key: "X",
      picture: (subject) => artElement(spriteArt(lookOf(subject).flag), 42),
      begin: placing((point, flow) => ({ kind: "place-exit", flow, cell: cellAt(point) })),
      isForBorder: true,
    },
    scenery("tree", "T"),
    scenery("building", "U"),
    scenery("stone", "S"),
    scenery("water", "W"),
    {
      id: "landmark",
      key: "M",
      group: "places",
      picture: (subject) => artElement(pictureArt(LANDMARK_PICTURES[subject?.landmark ?? "church"]), 32),
      begin:
        (start, { landmark }) =>
        (point) => ({
          to: "traffic",
          edit: { kind: "place-landmark", landmark, area: [cellAt(start), cellAt(point)] },
        }),
    },
    {
      id: "label",
      key: "N",
      group: "places",
      picture: picture(LETTERS),
      begin:
        (_, { label }) =>
        (point) => ({ to: "traffic", edit: { kind: "place-label", cell: cellAt(point), text: label } }),
    },
    {
      id: "road",
      get key() {
        return factsOf("road").key;
      },
      group: "road",
      picture: picture(pieceArt("road")),
      begin: dragging((cells) => ({ kind: "build", edit: { kind: "stroke", cells } }), true),
    },
    {
      id: "street",
      key: "Shift+T",
      group: "road",
      picture: () => icon("street"),
      begin: (start, subject) =>
        dragging((cells) => ({ kind: "build", edit: { kind: "street", cells, keep: subject.keep } }), true)(
          start,
          subject,
        ),
    },
    {
      id: "roundabout",
      key: "O",
      group: "road",
      picture: () => icon("roundabout"),
      begin: (start, subject) =>
        spanning((island) => ({ kind: "build", edit: { kind: "roundabout", island, keep: subject.keep } }))(
          start,
          subject,
        ),
    },
    {
      id: "arrow",
      get key() {
        return factsOf("arrow").key;
      },
      picture: picture(pieceArt("arrow")),
      begin: pointing,
      isForSide: true,
    },
    {
      id: "bridge",
      get key() {
        return factsOf("bridge").key;
      },
      picture: picture(pieceArt("bridge")),
      begin: placing((point) => ({ kind: "build", edit: { kind: "toggle-bridge", cell: cellAt(point) } })),
    },
    { id: "railway", key: "L", picture: picture(spriteArt(RAILWAY.engine)), begin: layingTrack },
    {
      id: "walkers",
      key: "P",
      picture: picture(spriteArt(WALKERS_PLATE)),
      begin: (start) => (point) => ({
        to: "traffic",
        edit: { kind: "toggle-walkers", from: cellAt(start), to: cellAt(point) },
      }),
    },
    { id: "select", key: "V", picture: () => icon("select") },
  ],
  eraser: {
    id: "erase",
    key: "D",
    picture: () => icon("trash"),
    begin: dragging((cells, flow) => ({ kind: "erase-for", flow, cells })),
  },
};
