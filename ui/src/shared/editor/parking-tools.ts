import type { LotEdit, LotView, Spot } from "../../backend/generated";
import { artElement } from "../../board/art/pen";
import { cellAt, clamp, type Point } from "../../board/geometry";
import { icon } from "../../kit/icons";
import { SAMPLE_FLAG, SAMPLE_TARGET, SAMPLE_VEHICLE, WALL } from "../parking/art/vehicles";
import { vehicleAt } from "../parking/geometry";
import { Trail } from "../traffic/trail";
import type { Gesture, Toolbox, ToolKind } from "./tool";

type Tool = ToolKind<LotView>;

const gesture =
  (edit: (point: Point) => LotEdit): Gesture =>
  (point) => ({ to: "parking", edit: edit(point) });

/** The nearest spot that leaves room below and to the right for this many more cells. */
const inside = (lot: LotView, { x, y }: Point, below = 0, beside = 0): Spot =>
  cellAt({ x: clamp(x, 0, lot.columns - 1 - beside), y: clamp(y, 0, lot.rows - 1 - below) });

/** A drag from a free cell parks a vehicle, and a drag from a vehicle moves it. */
const parking =
  (target: boolean): Tool["begin"] =>
  (start, lot) => {
    const vehicle = vehicleAt(lot.vehicles, start);
    const held = lot.vehicles[vehicle ?? -1];
    if (vehicle === undefined || !held) {
      return gesture((point) => ({ kind: "park", from: inside(lot, start), to: inside(lot, point), target }));
    }
    if (target && !held.target) return gesture(() => ({ kind: "make-target", vehicle }));
    const [below, beside] = held.axis === "vertical" ? [held.length - 1, 0] : [0, held.length - 1];
    return gesture(({ x, y }) => {
      const to = inside(
        lot,
        { x: held.at.column + x - start.x, y: held.at.row + y - start.y },
        below,
        beside,
      );
      return { kind: "move", vehicle, to };
    });
  };
const dragging =
  (kind: "wall" | "erase"): Tool["begin"] =>
  (start, lot) => {
    // A trail counts from 1, and a lot from 0.
    const shifted = ({ x, y }: Point): Point => ({ x: x + 1, y: y + 1 });
    const trail = new Trail(lot, shifted(start), false);
    return gesture((point) => {
      trail.follow(shifted(point));
      return { kind, spots: trail.cells.map(({ row, column }) => ({ row: row - 1, column: column - 1 })) };
    });
  };

export const LOT_TOOLS: Toolbox<Tool> = {
  tools: [
    {
      id: "lot-target",
      key: "T",
      picture: () => artElement(SAMPLE_TARGET, 54),
      begin: parking(true),
    },
    {
      id: "lot-vehicle",
      key: "V",
      picture: () => artElement(SAMPLE_VEHICLE, 54),
      begin: parking(false),
    },
    {
      id: "lot-wall",
      key: "W",
      picture: () => artElement(WALL, 32),
      begin: dragging("wall"),
    },
    {
      id: "lot-exit",
      key: "X",
      picture: () => artElement(SAMPLE_FLAG, 42),
      begin: () => gesture((point) => ({ kind: "place-exit", spot: cellAt(point) })),
      isForBorder: true,
    },
  ],
  eraser: {
    id: "lot-erase",
    key: "D",
    picture: () => icon("trash"),
    begin: dragging("erase"),
  },
};
