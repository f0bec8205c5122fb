import { circle, fillPath, line, type Pen, polygon, slab, strokePath } from "./pen";

const UP = -Math.PI / 2;

/** Each is about 1 across. */
const SYMBOLS: ((pen: Pen, color: string) => void)[] = [
  (pen, color) => fillPath(circle(pen, 0, 0, 0.45), color),
  (pen, color) => fillPath(polygon(pen, [0.6, 0.6, 0.6], UP), color),
  (pen, color) => fillPath(slab(pen, 0, 0, 0.8, 0.8), color),
  (pen, color) => fillPath(polygon(pen, Array(5).fill([0.62, 0.27]).flat(), UP), color),
  (pen, color) => strokePath(line(pen, -0.4, 0, 0.4, 0, 0, 0, 0, -0.4, 0, 0.4), color, 0.28),
  (pen, color) => strokePath(circle(pen, 0, 0, 0.38), color, 0.22),
  (pen, color) => strokePath(line(pen, -0.3, -0.35, 0.3, -0.35, -0.3, 0.35, 0.3, 0.35), color, 0.22),
  (pen, color) => fillPath(polygon(pen, [0.6, 0.36, 0.6, 0.36], UP), color),
];

/** Tells colours apart for those who can't. */
export function paintSymbol(pen: Pen, symbol: number, size: number, color: string): void {
  pen.save();
  pen.scale(size, size);
  SYMBOLS[symbol % SYMBOLS.length]?.(pen, color);
  pen.restore();
}
