// Where things are on a lot. A vehicle's *offset* is how far along its lane its top-left cell stands.

import type { Direction, LotView, Side, VehicleView } from "../../backend/generated";
import { type Box, clamp, type Point, STEPS } from "../../board/geometry";

const OUTWARD: Record<Side, Direction> = { top: "up", right: "right", bottom: "down", left: "left" };

export function offsetOf({ at, axis }: VehicleView): number {
  return axis === "horizontal" ? at.column : at.row;
}

/** How far a point is along a vehicle's lane. */
export function along({ axis }: VehicleView, { x, y }: Point): number {
  return axis === "horizontal" ? x : y;
}

export function middleOf(vehicle: VehicleView, offset = offsetOf(vehicle)): Point {
  const middle = offset + (vehicle.length - 1) / 2;
  return vehicle.axis === "horizontal"
    ? { x: middle, y: vehicle.at.row }
    : { x: vehicle.at.column, y: middle };
}

/** The offset nearest to `wanted` that the vehicle can slide to, by the reach that Rust gave it. */
export function withinReach(vehicle: VehicleView, wanted: number): number {
  return clamp(wanted, offsetOf(vehicle) + vehicle.least, offsetOf(vehicle) + vehicle.most);
}

/** The offset at which a vehicle just covers a cell that it can slide into. Nothing, for a point on any other. */
export function offsetToReach(vehicle: VehicleView, point: Point): number | undefined {
  const [middle, cell, from] = [middleOf(vehicle), Math.round(along(vehicle, point)), offsetOf(vehicle)];
  const aside = vehicle.axis === "horizontal" ? point.y - middle.y : point.x - middle.x;
  const to = clamp(from, cell - vehicle.length + 1, cell);
  return Math.abs(aside) <= 0.5 && to !== from && withinReach(vehicle, to) === to ? to : undefined;
}

/** The way a slide of `by` cells goes. */
export function directionOf({ axis }: VehicleView, by: number): Direction {
  if (axis === "horizontal") return by < 0 ? "left" : "right";
  return by < 0 ? "up" : "down";
}

export function vehicleAt(vehicles: VehicleView[], point: Point): number | undefined {
  const index = vehicles.findIndex((vehicle) => {
    const { x, y } = middleOf(vehicle);
    const [width, height] = vehicle.axis === "horizontal" ? [vehicle.length, 1] : [1, vehicle.length];
    return Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= height / 2;
  });
  return index < 0 ? undefined : index;
}

/** The vehicle that the eye finds next in a direction: one to the side counts as further away. */
export function vehicleToward(
  vehicles: VehicleView[],
  from: VehicleView,
  direction: Direction,
): number | undefined {
  const [start, step] = [middleOf(from), STEPS[direction]];
  const costs = vehicles.map((vehicle) => {
    const { x, y } = middleOf(vehicle);
    const ahead = (x - start.x) * step.x + (y - start.y) * step.y;
    const aside = Math.abs((x - start.x) * step.y - (y - start.y) * step.x);
    return ahead > 0 ? ahead + 1.5 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? undefined : costs.indexOf(least);
}

/** The outer edges of the cells, with `margin` around them. */
export function boxOf({ rows, columns }: LotView, margin = 0): Box {
  return {
    left: -0.5 - margin,
    top: -0.5 - margin,
    right: columns - 0.5 + margin,
    bottom: rows - 0.5 + margin,
  };
}

/** The middle of the gap in the border, and the way out through it. */
export function gateOf(lot: LotView): { at: Point; outward: Direction } {
  const { side, lane } = lot.exit;
  const edge = boxOf(lot)[side];
  const at = side === "left" || side === "right" ? { x: edge, y: lane } : { x: lane, y: edge };
  return { at, outward: OUTWARD[side] };
}

/** How much land is in view around a lot's cells. */
export const LAND_IN_VIEW = { beside: 1.8, above: 0.45 };
