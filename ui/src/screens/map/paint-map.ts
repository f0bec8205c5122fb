// Paints a sketch of the map, with north at the top.

import type { SketchLine } from "../../backend/generated";
import { FONTS, fillPath, type Pen, strokePath } from "../../board/art/pen";
import { interfaceScale } from "../../kit/appearance";
import { colors } from "./colors";
import type { Point } from "./frame";
import type { MapStore } from "./store";

/** In CSS pixels. */
const NAME_SIZE = 12;
const THINNEST = 1.2;
/** A name is repeated no closer than this. */
const NAME_SPACING = 320;

export function paintMap(pen: Pen, store: MapStore): void {
  const [{ areas, lines }, { zoom }, inks] = [store.sketch.value, store.camera.value, colors()];
  const trace = (...paths: Point[][]): void => {
    pen.beginPath();
    for (const points of paths)
      for (const [index, point] of points.entries())
        if (index === 0) pen.moveTo(...store.toPixels(point));
        else pen.lineTo(...store.toPixels(point));
  };
  pen.beginPath();
  pen.rect(0, 0, ...store.size.value);
  fillPath(pen, inks.land);

  const stroke = ({ points, width }: SketchLine, color: string, wider = 0): void => {
    trace(points);
    strokePath(pen, color, Math.max(THINNEST, width * zoom) + wider);
  };
  for (const { kind, rings } of areas) {
    trace(...rings);
    pen.fillStyle = inks[kind];
    pen.fill("evenodd");
  }
  const streets = lines.filter(({ kind }) => kind !== "water" && kind !== "track");
  for (const line of lines) if (line.kind === "water") stroke(line, inks.water);
  if (zoom > 0.8) for (const line of streets) stroke(line, inks.edge, 2);
  for (const line of streets) stroke(line, inks[line.kind]);
  pen.setLineDash([6, 5]);
  for (const line of lines) if (line.kind === "track") stroke(line, inks.track);
  pen.setLineDash([]);
  paintNames(pen, store);
}

/** The longest stretches in sight get their names first. */
function paintNames(pen: Pen, store: MapStore): void {
  const [[width, height], inks] = [store.size.value, colors()];
  const isInSight = ([x, y]: Point): boolean => x > 30 && y > 20 && x < width - 30 && y < height - 20;
  pen.font = `800 ${NAME_SIZE * interfaceScale()}px ${FONTS}`;
  [pen.textAlign, pen.textBaseline, pen.lineJoin] = ["center", "middle", "round"];
  const stretches = store.sketch.value.lines.flatMap(({ name, points }) =>
    name
      ? points
          .slice(1)
          .map((to, index) => stretch(name, store.toPixels(points[index] ?? to), store.toPixels(to)))
      : [],
  );
  const written: Stretch[] = [];
  for (const next of stretches.filter(({ at }) => isInSight(at)).sort((a, b) => b.length - a.length)) {
    const room = pen.measureText(next.name).width;
    const isCrowding = ({ name, at }: Stretch): boolean =>
      Math.hypot(at[0] - next.at[0], at[1] - next.at[1]) < (name === next.name ? NAME_SPACING : 0.8 * room);
    if (next.length < 0.4 * room || written.some(isCrowding)) continue;
    written.push(next);
    pen.save();
    pen.translate(...next.at);
    pen.rotate(next.angle);
    [pen.strokeStyle, pen.lineWidth, pen.fillStyle] = [inks.paper, 3, inks.name];
    pen.strokeText(next.name, 0, 0);
    pen.fillText(next.name, 0, 0);
    pen.restore();
  }
}

interface Stretch {
  name: string;
  /** Its middle. */
  at: Point;
  length: number;
  /** Never upside down. */
  angle: number;
}

function stretch(name: string, from: Point, to: Point): Stretch {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const at: Point = [from[0] + right / 2, from[1] + down / 2];
  return { name, at, length: Math.hypot(right, down), angle: Math.atan(down / right) || 0 };
}
