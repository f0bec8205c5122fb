// Reads the drawings in the `picture` crate's SVG sheets. Its `sheets.rs` says what they may hold.

import buildings from "../../../../src-tauri/crates/picture/art/buildings.svg?raw";
import fields from "../../../../src-tauri/crates/picture/art/fields.svg?raw";
import landmarks from "../../../../src-tauri/crates/picture/art/landmarks.svg?raw";
import nature from "../../../../src-tauri/crates/picture/art/nature.svg?raw";
import pieces from "../../../../src-tauri/crates/picture/art/pieces.svg?raw";
import { colorOf, PALETTE } from "../palette";
import type { Art, Pen } from "./pen";

const UNITS = 100;

interface Style {
  fill?: string;
  stroke?: string;
  width: number;
  /** From the shape's units to cells. */
  matrix: DOMMatrix;
}

/** A shape, with all that it inherits. Its path is in cells. */
type Layer = Omit<Style, "matrix"> & { path: Path2D };

let sheets: Document[] | undefined;
const drawings = new Map<string, Layer[][]>();

/** It is done when the first drawing is needed, unless this is called sooner. */
export function readSheets(): Document[] {
  sheets ??= [nature, fields, buildings, landmarks, pieces].map((text) =>
    new DOMParser().parseFromString(text, "image/svg+xml"),
  );
  return sheets;
}

function find(id: string): Element {
  const found = readSheets()
    .map((sheet) => sheet.getElementById(id))
    .find(Boolean);
  if (!found) throw new Error(`There is no drawing called ${id}.`);
  return found;
}

function outline(element: Element): Path2D {
  const path = new Path2D(element.getAttribute("d") ?? "");
  const size = (name: string): number => Number(element.getAttribute(name));
  if (element.tagName === "circle") path.arc(size("cx"), size("cy"), size("r"), 0, 2 * Math.PI);
  if (element.tagName === "rect")
    path.roundRect(size("x"), size("y"), size("width"), size("height"), size("rx"));
  return path;
}

function styleOf(element: Element, outer: Style): Style {
  const color = (name: "fill" | "stroke"): string | undefined => {
    const value = element.getAttribute(name)?.replace(/^var\(--(.*)\)$/, "$1") ?? outer[name];
    return value === "none" ? undefined : value;
  };
  const transform = (element as SVGGraphicsElement).transform.baseVal.consolidate();
  return {
    fill: color("fill"),
    stroke: color("stroke"),
    width: Number(element.getAttribute("stroke-width") ?? outer.width),
    matrix: transform ? outer.matrix.multiply(transform.matrix) : outer.matrix,
  };
}

function layersOf(element: Element, outer: Style): Layer[] {
  const style = styleOf(element, outer);
  if (element.tagName === "use") return layersOf(find(element.getAttribute("href")?.slice(1) ?? ""), style);
  if (element.tagName === "g") return [...element.children].flatMap((child) => layersOf(child, style));
  const { fill, stroke, width, matrix } = style;
  const path = new Path2D();
  path.addPath(outline(element), matrix);
  return [{ fill, stroke, path, width: width * Math.hypot(matrix.a, matrix.b) }];
}

/** The layers of each of a group's children. A lone shape counts as a group of one. */
function partsOf(id: string): Layer[][] {
  const known = drawings.get(id);
  if (known) return known;
  const [element, plain] = [find(id), { width: 1, matrix: new DOMMatrix().scale(1 / UNITS) }];
  const parts =
    element.tagName === "g"
      ? [...element.children].map((child) => layersOf(child, styleOf(element, plain)))
      : [layersOf(element, plain)];
  drawings.set(id, parts);
  return parts;
}

function paintLayers(pen: Pen, layers: Layer[], own: string): void {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  for (const { path, fill, stroke, width } of layers) {
    if (stroke) {
      pen.strokeStyle = colorOf(stroke, own);
      pen.lineWidth = width;
      pen.stroke(path);
    }
    if (fill) {
      pen.fillStyle = colorOf(fill, own);
      pen.fill(path);
    }
  }
}

/** Paints a drawing around (0, 0). */
export function stencil(pen: Pen, id: string, own = PALETTE.white): void {
  for (const layers of partsOf(id)) paintLayers(pen, layers, own);
}

/** Paints one child of a group. Any whole number from 0 up chooses one. */
export function variant(pen: Pen, id: string, choice: number, own = PALETTE.white): void {
  const parts = partsOf(id);
  paintLayers(pen, parts[choice % parts.length] ?? [], own);
}

/** Drawings, one over the other, as a picture of this size. */
export function stencilArt(width: number, height: number, ...ids: string[]): Art {
  return {
    key: ids.join(" "),
    width,
    height,
    paint: (pen) => {
      for (const id of ids) stencil(pen, id);
    },
  };
}
