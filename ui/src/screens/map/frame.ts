// What moving, turning and sizing do to a frame. Points are in metres east and south of the map's origin.

import type { MapFrame, MapView } from "../../backend/generated";
import { clamp } from "../../board/geometry";

export type Point = [x: number, y: number];
export type Limits = Pick<MapView, "cells" | "scales">;

/** A corner or the middle of an edge: -1, 0 or 1 to the right, and down. */
export type Grip = Point;

export const GRIPS: Grip[] = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

function rotated([x, y]: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** The point that lies so many cells right of the frame's centre, and below it. */
export function onMap({ centre, angle, scale }: MapFrame, cells: Point): Point {
  const [x, y] = rotated(cells, angle);
  return [centre[0] + x * scale, centre[1] + y * scale];
}

/** The inverse of {@link onMap}. */
export function inFrame({ centre, angle, scale }: MapFrame, [x, y]: Point): Point {
  return rotated([(x - centre[0]) / scale, (y - centre[1]) / scale], -angle);
}

export function gripPoint(frame: MapFrame, [right, down]: Grip): Point {
  return onMap(frame, [(right * frame.columns) / 2, (down * frame.rows) / 2]);
}

export function holds(frame: MapFrame, point: Point): boolean {
  const [x, y] = inFrame(frame, point);
  return Math.abs(x) <= frame.columns / 2 && Math.abs(y) <= frame.rows / 2;
}

/** By so many cells along its own rows and columns. */
export function moved(frame: MapFrame, cells: Point): MapFrame {
  return { ...frame, centre: onMap(frame, cells) };
}

/** To whole degrees, from -180 to 179. */
export function turnedTo(frame: MapFrame, degrees: number): MapFrame {
  return { ...frame, angle: ((((Math.round(degrees) + 180) % 360) + 360) % 360) - 180 };
}

/** So that its top faces a point. */
export function facing(frame: MapFrame, [x, y]: Point): MapFrame {
  return turnedTo(frame, (Math.atan2(x - frame.centre[0], frame.centre[1] - y) * 180) / Math.PI);
}

/** With so many more columns and rows at a grip. The opposite side stays where it is, and so do the cells. */
export function grown(
  frame: MapFrame,
  [right, down]: Grip,
  [wider, taller]: Point,
  limits: Limits,
): MapFrame {
  const columns = clamp(Math.round(frame.columns + wider), ...limits.cells);
  const rows = clamp(Math.round(frame.rows + taller), ...limits.cells);
  const shift: Point = [(right * (columns - frame.columns)) / 2, (down * (rows - frame.rows)) / 2];
  return { ...moved(frame, shift), columns, rows };
}

/** With a grip dragged to a point. */
export function stretched(frame: MapFrame, grip: Grip, to: Point, limits: Limits): MapFrame {
  const [[x, y], [right, down]] = [inFrame(frame, to), grip];
  const more: Point = [right && right * x - frame.columns / 2, down && down * y - frame.rows / 2];
  return grown(frame, grip, more, limits);
}
