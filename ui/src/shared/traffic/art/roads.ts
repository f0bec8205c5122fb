import type { Direction, Lane } from "../../../backend/generated";
import { type Brush, fillPath, type Pen, placed, showsDetail, strokePath } from "../../../board/art/pen";
import { stencil } from "../../../board/art/stencils";
import { angleOf, cellKey, centre, isNear, OPPOSITE, offset, type Point } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import type { Gate } from "../layout";

export const ROAD_WIDTH = 0.74;
const KERB = 0.05;
/** A hair more than half a cell, so that no seam shows between two cells. */
const EDGE = 0.51;
/** Cars appear ten cells before their gate. */
const APPROACH = 10.6;

function traceLine(pen: Pen, from: Point, to: Point): void {
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
}

/** The road's middle line from one side of a cell to another. It is the curve that cars follow. */
function traceBetween(pen: Pen, middle: Point, from: Direction, to: Direction): void {
  const [start, end] = [offset(middle, from, EDGE), offset(middle, to, EDGE)];
  pen.moveTo(start.x, start.y);
  if (from === OPPOSITE[to]) pen.lineTo(end.x, end.y);
  else pen.arcTo(middle.x, middle.y, end.x, end.y, EDGE);
}

/** Adds the middle lines of some lanes and gates to the path, and returns the points at which they end. */
function traceRoads(pen: Pen, lanes: Lane[], gates: Gate[]): Point[] {
  const ends: Point[] = [];
  for (const { cell, joins, bridge } of lanes) {
    const middle = centre(cell);
    joins.forEach((from, index) => {
      if (bridge || joins.length === 1) traceLine(pen, middle, offset(middle, from, EDGE));
      else for (const to of joins.slice(index + 1)) traceBetween(pen, middle, from, to);
    });
    if (joins.length < 2 || bridge) ends.push(middle);
  }
  for (const { cell, inward, entering } of gates) {
    if (!inward) continue;
    const far = offset(centre(cell), inward, entering.length > 0 ? -APPROACH : -0.1);
    traceLine(pen, offset(centre(cell), inward, 0.5), far);
    ends.push(far);
  }
  return ends;
}

/** One coat over some lanes and gates: the kerb, or the narrower asphalt on top of it. */
function paintCoat(pen: Pen, lanes: Lane[], gates: Gate[], color: string, width: number): void {
  pen.beginPath();
  const ends = traceRoads(pen, lanes, gates);
  strokePath(pen, color, width, "butt");
  pen.beginPath();
  for (const { x, y } of ends) pen.roundRect(x - width / 2, y - width / 2, width, width, width / 2 - 0.17);
  fillPath(pen, color);
}

/** Paves the island between four cells that join in a ring, as in a crossing of two-way streets. */
function paveIslands(pen: Pen, lanes: Lane[]): void {
  const joins = (lane: Lane, ...sides: Direction[]): boolean =>
    sides.every((side) => lane.joins.includes(side));
  const lowerRight = new Set(
    lanes.filter((lane) => joins(lane, "up", "left")).map((lane) => cellKey(lane.cell)),
  );
  for (const { cell, prebuilt } of lanes.filter((lane) => joins(lane, "down", "right"))) {
    if (!lowerRight.has(cellKey({ row: cell.row + 1, column: cell.column + 1 }))) continue;
    pen.fillStyle = prebuilt ? PALETTE.givenRoad : PALETTE.road;
    pen.fillRect(cell.column + 0.25, cell.row + 0.25, 0.5, 0.5);
  }
}

/** A dash in the middle of each straight piece that has no arrow. */
function markLanes(pen: Pen, lanes: Lane[]): void {
  pen.beginPath();
  for (const { cell, joins, arrows } of lanes) {
    const [from, to, third] = joins;
    if (!from || to !== OPPOSITE[from] || third || arrows.length > 0) continue;
    traceLine(pen, offset(centre(cell), from, 0.18), offset(centre(cell), to, 0.18));
  }
  strokePath(pen, PALETTE.marking, 0.055);
}

/** Chevrons show which way an entrance's cars come. */
function markApproach({ pen, visible }: Brush, { cell, inward, entering }: Gate): void {
  if (!inward || entering.length === 0) return;
  for (let back = 1; back < APPROACH; back++) {
    const at = offset(centre(cell), inward, -back);
    if (isNear(visible, at)) placed(pen, at, angleOf(inward), () => stencil(pen, "chevron", PALETTE.marking));
  }
}

export function paintRoads(brush: Brush, all: Lane[], gates: Gate[]): void {
  const { pen } = brush;
  const lanes = all.filter(({ cell }) => isNear(brush.visible, centre(cell), 2));
  if (!showsDetail(brush)) {
    paintCoat(pen, [], gates, PALETTE.road, ROAD_WIDTH);
    for (const { cell } of lanes) pen.fillRect(cell.column - 0.5, cell.row - 0.5, 1, 1);
    return;
  }
  placed(pen, { x: 0.02, y: 0.045 }, 0, () => {
    pen.beginPath();
    traceRoads(pen, lanes, gates);
    strokePath(pen, PALETTE.shadow, ROAD_WIDTH + 2 * KERB, "butt");
  });
  paintCoat(pen, lanes, gates, PALETTE.kerb, ROAD_WIDTH + 2 * KERB);
  paintCoat(
    pen,
    lanes.filter((lane) => !lane.prebuilt),
    gates,
    PALETTE.road,
    ROAD_WIDTH,
  );
  paintCoat(
    pen,
    lanes.filter((lane) => lane.prebuilt),
    [],
    PALETTE.givenRoad,
    ROAD_WIDTH,
  );
  paveIslands(pen, lanes);
  markLanes(pen, lanes);
  for (const gate of gates) markApproach(brush, gate);
}
