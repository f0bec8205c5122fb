// Paints the stamps and figures that Rust's `picture` crate lays a board out in, as its `export/canvas.rs` does for a
// PNG. Nothing about the look of a board is decided here.

import type { Figure, Layer, Paint, Picture, Sprite, Stamp } from "../../backend/generated";
import { interfaceScale } from "../../kit/appearance";
import { type Box, isNear, type Point } from "../geometry";
import { colorOf, PALETTE } from "../palette";
import { DETAIL, LAYERS } from "./generated";
import { type Art, type Brush, type Pen, placed, writeText } from "./pen";
import { stencil, variant } from "./stencils";

export type LayerRule = (typeof LAYERS)[number];
type Shape = Extract<Figure, { kind: "shape" }>;

/** Works a value out once for each object. */
function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}

const pathOf = remembered(({ outline }: Shape) => new Path2D(outline));
const paintKeyOf = remembered(({ paint }: Shape) => JSON.stringify(paint));

const byLayer = remembered((stamps: Stamp[]) => {
  const layers = new Map<Layer, [Figure, Stamp][]>(LAYERS.map(({ layer }) => [layer, []]));
  for (const stamp of stamps) {
    for (const [layer, figure] of stamp.figures) layers.get(layer)?.push([figure, stamp]);
  }
  return layers;
});

/** The figures of one layer, each with its stamp. */
export function figuresOn(layer: Layer, lists: Stamp[][]): [Figure, Stamp][] {
  return lists.flatMap((stamps) => byLayer(stamps).get(layer) ?? []);
}

/** Visits the places at which some of a stamp may show. */
export function eachPlace(stamp: Stamp, visible: Box, visit: (x: number, y: number) => void): void {
  const { places, bounds, repeat } = stamp;
  const [left, right] = [visible.left - bounds.right, visible.right - bounds.left];
  const [top, bottom] = [visible.top - bounds.bottom, visible.bottom - bounds.top];
  if (!repeat) {
    for (const [x, y] of places) if (x > left && x < right && y > top && y < bottom) visit(x, y);
    return;
  }
  const steps = (axis: 0 | 1, first: number, from: number, to: number): number[] => {
    const [step, found] = [repeat.step[axis], [] as number[]];
    const end = Math.min(repeat.times[axis], (to - first) / step);
    for (let time = Math.max(0, Math.ceil((from - first) / step)); time < end; time++)
      found.push(first + time * step);
    return found;
  };
  for (const place of places) {
    const columns = steps(0, place[0], left, right);
    for (const y of steps(1, place[1], top, bottom)) {
      for (const x of columns) if (!repeat.except || !isNear(repeat.except, { x, y }, 0)) visit(x, y);
    }
  }
}

/** Paints the layers that can be seen at this zoom, each with its opacity, from several lists as if they were one. */
export function paintStamps(brush: Brush, lists: Stamp[][], opacityOf: (rule: LayerRule) => number): void {
  const hidden = brush.pixel < 1 / DETAIL ? "far" : "near";
  for (const rule of LAYERS.filter((rule) => rule.seenFrom !== hidden && opacityOf(rule) > 0)) {
    brush.pen.globalAlpha = opacityOf(rule);
    paintLayer(brush, figuresOn(rule.layer, lists), rule);
  }
  brush.pen.globalAlpha = 1;
}

/** Bare shapes come first, and those with the same paint are painted as one. */
function paintLayer(brush: Brush, figures: [Figure, Stamp][], { isUpright }: LayerRule): void {
  const { pen, visible } = brush;
  const merged = new Map<string, [Path2D, Paint]>();
  for (const [figure, stamp] of figures) {
    if (figure.kind !== "shape") continue;
    const [whole] = merged.get(paintKeyOf(figure)) ?? [new Path2D()];
    merged.set(paintKeyOf(figure), [whole, figure.paint]);
    const path = pathOf(figure);
    eachPlace(stamp, visible, (x, y) => whole.addPath(path, { e: x, f: y }));
  }
  for (const [path, paint] of merged.values()) paintPath(brush, path, paint, PALETTE.white);

  const others: [Figure, Point][] = [];
  for (const [figure, stamp] of figures) {
    if (figure.kind === "square") {
      pen.fillStyle = colorOf(figure.ink);
      eachPlace(stamp, visible, (x, y) => pen.fillRect(x - 0.5, y - 0.5, 1, 1));
    } else if (figure.kind !== "shape") {
      eachPlace(stamp, visible, (x, y) => others.push([figure, { x, y }]));
    }
  }
  if (isUpright) others.sort(([, one], [, other]) => one.y - other.y);
  for (const [figure, at] of others) placed(pen, at, 0, () => paintFigure(brush, figure));
}

/** Paints a figure around (0, 0). `own` is the colour of what has the ink "own". */
export function paintFigure(brush: Omit<Brush, "visible">, figure: Figure, own = PALETTE.white): void {
  const { pen } = brush;
  switch (figure.kind) {
    case "drawing": {
      const tint = colorOf(figure.tint ?? "own", own);
      if (figure.variant === undefined) stencil(pen, figure.name, tint);
      else variant(pen, figure.name, figure.variant, tint);
      break;
    }
    case "shape":
      paintPath(brush, pathOf(figure), figure.paint, own);
      break;
    case "square":
      pen.fillStyle = colorOf(figure.ink, own);
      pen.fillRect(-0.5, -0.5, 1, 1);
      break;
    case "text":
      writeText(pen, figure.text, figure.size, figure.baseline, colorOf(figure.ink, own));
      break;
    case "group":
      for (const part of figure.parts) paintFigure(brush, part, own);
      break;
    case "placed": {
      const [x, y] = figure.at;
      placed(pen, { x, y }, figure.angle, () => {
        pen.scale(figure.scale, figure.scale);
        paintFigure({ pen, pixel: brush.pixel / figure.scale }, figure.figure, own);
      });
      break;
    }
    default:
      figure satisfies never;
  }
}

function paintPath({ pen, pixel }: Omit<Brush, "visible">, path: Path2D, paint: Paint, own: string): void {
  if (paint.kind === "fill") {
    pen.fillStyle = colorOf(paint.ink, own);
    pen.fill(path);
    return;
  }
  pen.save();
  pen.strokeStyle = colorOf(paint.ink, own);
  pen.lineJoin = "round";
  pen.lineCap = paint.kind === "line" || paint.kind === "trace" ? "round" : "butt";
  if (paint.kind === "hairline") {
    const width = pixel * Math.round(interfaceScale());
    const dash = 0.5 / Math.max(2, Math.round(0.12 / width));
    pen.translate(width / 2, width / 2);
    pen.lineWidth = width;
    pen.setLineDash([dash, dash]);
    pen.lineDashOffset = dash / 2;
  } else if (paint.kind === "trace") {
    pen.lineWidth = Math.max(paint.width, pixel);
    pen.setLineDash(paint.dashes ?? []);
    pen.lineDashOffset = 0;
  } else {
    pen.lineWidth = paint.width;
  }
  pen.stroke(path);
  pen.restore();
}

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The art of what lies in `bounds`, with their middle at (0, 0). */
function artOf(key: string, bounds: Box, paint: (brush: Brush) => void): Art {
  const { x, y } = middleOf(bounds);
  return {
    key,
    width: bounds.right - bounds.left,
    height: bounds.bottom - bounds.top,
    paint: (pen: Pen) => {
      const { a, b } = pen.getTransform();
      placed(pen, { x: -x, y: -y }, 0, () => paint({ pen, visible: bounds, pixel: 1 / Math.hypot(a, b) }));
    },
  };
}

const arts = new WeakMap<Figure, Art & { middle: Point }>();

/** `middle` says where the middle of the art lies in the sprite's figure. */
export function spriteArt({ figure, bounds }: Sprite): Art & { middle: Point } {
  const art = arts.get(figure) ?? {
    ...artOf(JSON.stringify(figure), bounds, (brush) => paintFigure(brush, figure)),
    middle: middleOf(bounds),
  };
  arts.set(figure, art);
  return art;
}

/** A whole picture, for `artElement`. With a `pixel`, it has the detail of a board whose pixels are that large. */
export function pictureArt({ stamps, bounds }: Picture, pixel?: number): Art {
  return artOf("picture", bounds, (brush) =>
    paintStamps({ ...brush, pixel: pixel ?? brush.pixel }, [stamps], () => 1),
  );
}
