import { type Pen, scaled } from "./pen";
import { variant } from "./stencils";

/** Tells colours apart for those who can't. */
export function paintSymbol(pen: Pen, symbol: number, size: number, color: string): void {
  scaled(pen, size, () => variant(pen, "symbols", symbol, color));
}
