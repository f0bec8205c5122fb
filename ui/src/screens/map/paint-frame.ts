// Paints the frame over the map: its cells, its gates and its grips.

import type { CutoutView, Direction, MapFrame } from "../../backend/generated";
import { fillPath, type Pen, strokePath } from "../../board/art/pen";
import { colors } from "./colors";
import { GRIPS, gripPoint, onMap, type Point } from "./frame";
import type { MapStore } from "./store";

/** In CSS pixels. */
export const GRIP_RADIUS = 6;
const KNOB_STALK = 56;
const QUARTERS: Record<Direction, number> = { right: 0, down: 1, left: 2, up: 3 };

/** Where the knob is that turns the frame, in CSS pixels. */
export function knobPoint(store: MapStore): Point {
  const frame = store.frame.value;
  const stalk = KNOB_STALK / store.camera.value.zoom / frame.scale;
  return store.toPixels(onMap(frame, [0, -frame.rows / 2 - stalk]));
}

export function paintFrame(pen: Pen, store: MapStore): void {
  const [frame, cutout, inks] = [store.frame.value, store.cutout.value, colors()];
  const outline = (): void => {
    for (const grip of GRIPS) pen.lineTo(...store.toPixels(gripPoint(frame, grip)));
    pen.closePath();
  };
  pen.beginPath();
  outline();
  pen.rect(0, 0, ...store.size.value);
  pen.fillStyle = inks.shade;
  pen.fill("evenodd");
  if (cutout) inCells(pen, store, cutout.frame, () => paintCutout(pen, cutout));

  const knob = knobPoint(store);
  pen.beginPath();
  outline();
  pen.moveTo(...store.toPixels(gripPoint(frame, [0, -1])));
  pen.lineTo(...knob);
  strokePath(pen, inks.frame, 2.5);
  for (const grip of GRIPS) dot(pen, store.toPixels(gripPoint(frame, grip)), GRIP_RADIUS);
  dot(pen, knob, 2 * GRIP_RADIUS);
  pen.beginPath();
  pen.arc(...knob, GRIP_RADIUS, 0.4 * Math.PI, 2 * Math.PI);
  pen.lineTo(knob[0] + GRIP_RADIUS - 4, knob[1] - 2);
  strokePath(pen, inks.frame, 2);
}

function dot(pen: Pen, at: Point, radius: number): void {
  pen.beginPath();
  pen.arc(...at, radius, 0, 2 * Math.PI);
  fillPath(pen, colors().paper);
  strokePath(pen, colors().frame, 2.5);
}

/** Has `paint` count in cells, each with its centre at x = column, y = row. */
function inCells(pen: Pen, store: MapStore, frame: MapFrame, paint: () => void): void {
  const cell = frame.scale * store.camera.value.zoom;
  pen.save();
  pen.translate(...store.toPixels(frame.centre));
  pen.rotate((frame.angle * Math.PI) / 180);
  pen.scale(cell, cell);
  pen.translate(-(frame.columns + 1) / 2, -(frame.rows + 1) / 2);
  paint();
  pen.restore();
}

function paintCutout(pen: Pen, { frame, obstacles, gates }: CutoutView): void {
  const inks = colors();
  const taken = new Map(obstacles.map(([{ row, column }, obstacle]) => [`${row},${column}`, obstacle]));
  for (let row = 1; row <= frame.rows; row++)
    for (let column = 1; column <= frame.columns; column++) {
      const obstacle = taken.get(`${row},${column}`);
      [pen.fillStyle, pen.globalAlpha] = obstacle
        ? [inks[obstacle === "building" ? "house" : obstacle], 0.6]
        : [inks.free, 0.28];
      pen.fillRect(column - 0.46, row - 0.46, 0.92, 0.92);
    }
  pen.globalAlpha = 1;
  for (const { cell, heading, isEntrance } of gates) {
    pen.save();
    pen.translate(cell.column, cell.row);
    pen.rotate((QUARTERS[heading] * Math.PI) / 2);
    pen.beginPath();
    pen.arc(0, 0, 0.48, 0, 2 * Math.PI);
    fillPath(pen, isEntrance ? inks.entrance : inks.exit);
    pen.beginPath();
    pen.moveTo(-0.24, 0);
    pen.lineTo(0.24, 0);
    pen.moveTo(0.03, -0.22);
    pen.lineTo(0.25, 0);
    pen.lineTo(0.03, 0.22);
    strokePath(pen, inks.paper, 0.12);
    pen.restore();
  }
}
