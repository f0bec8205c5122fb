// Small tools for painting in cell units.

import { interfaceScale, REM } from "../../kit/appearance";
import type { Box, Point } from "../geometry";

export const FONTS = '"Nunito Variable", Hanzi, sans-serif';

export type Pen = CanvasRenderingContext2D;

/** A pen over the board. */
export interface Brush {
  pen: Pen;
  visible: Box;
  /** One CSS pixel, in cells. */
  pixel: number;
}

/** A picture around (0, 0). Pictures with the same key look the same. */
export interface Art {
  key: string;
  width: number;
  height: number;
  paint(pen: Pen): void;
}

/** `resolution` is in pixels a cell. */
export function paintArt(
  art: Art,
  resolution: number,
  canvas = document.createElement("canvas"),
): HTMLCanvasElement {
  canvas.width = Math.ceil(art.width * resolution) + 2;
  canvas.height = Math.ceil(art.height * resolution) + 2;
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) {
    pen.setTransform(resolution, 0, 0, resolution, canvas.width / 2, canvas.height / 2);
    art.paint(pen);
  }
  return canvas;
}

const pictures = new WeakMap<HTMLCanvasElement, () => void>();

/** Paints the pictures on the page again, after the theme or the scale has changed. */
export function repaintPictures(): void {
  for (const canvas of document.querySelectorAll("canvas")) pictures.get(canvas)?.();
}

/** A picture for the page, with its longer side `size` CSS pixels long in a window of ordinary size. */
export function artElement(art: Art, size: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const sharpness = (): number => Math.max(2, devicePixelRatio * interfaceScale());
  const paint = (): unknown => paintArt(art, (size * sharpness()) / Math.max(art.width, art.height), canvas);
  pictures.set(canvas, paint);
  paint();
  // Set only once, so that a repaint keeps a size that the caller has changed.
  canvas.style.width = `${canvas.width / sharpness() / REM}rem`;
  canvas.style.height = `${canvas.height / sharpness() / REM}rem`;
  return canvas;
}

export function fillPath(pen: Pen, color: string): void {
  pen.fillStyle = color;
  pen.fill();
}

export function strokePath(pen: Pen, color: string, width: number, cap: CanvasLineCap = "round"): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineCap = cap;
  pen.lineJoin = "round";
  pen.stroke();
}

export function circle(pen: Pen, x: number, y: number, radius: number): Pen {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  return pen;
}

/** A rounded rectangle around (x, y). */
export function slab(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): Pen {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return pen;
}

/** Lines through points given as x, y, x, y and so on. */
export function line(pen: Pen, ...numbers: number[]): Pen {
  pen.beginPath();
  for (let index = 0; index < numbers.length; index += 2)
    pen.lineTo(numbers[index] ?? 0, numbers[index + 1] ?? 0);
  return pen;
}

/** Paints with (0, 0) moved to `at`, and east turned to `angle`. */
export function placed(pen: Pen, at: Point, angle: number, paint: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  paint();
  pen.restore();
}

/** Bold text, centred on x = 0, with a rim in the `halo`'s colour. Browsers refuse tiny fonts, hence the scaling. */
export function writeText(
  pen: Pen,
  text: string,
  size: number,
  baseline: number,
  color: string,
  halo?: string,
): void {
  pen.save();
  pen.translate(0, baseline);
  pen.scale(size / 40, size / 40);
  pen.font = `900 40px ${FONTS}`;
  pen.textAlign = "center";
  if (halo) {
    Object.assign(pen, { strokeStyle: halo, lineWidth: 40 / 3, lineJoin: "round" });
    pen.strokeText(text, 0, 0);
  }
  pen.fillStyle = color;
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** Bold text around (0, 0). */
export function lettering(pen: Pen, text: string, size: number, color: string, halo?: string): void {
  writeText(pen, text, size, 0.35 * size, color, halo);
}

/** A number from 0 to 1 that depends only on its arguments, so that an effect varies but never flickers. */
export function scatter({ x, y }: Point, salt: number): number {
  let bits = Math.imul(x * 7919 + y * 104729 + salt * 1299709, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}
