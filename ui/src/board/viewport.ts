import { type Box, clamp, type Point } from "./geometry";

/** In CSS pixels a cell. These and the headroom grow with the interface. */
const LARGEST_FIT = 120;
const LARGEST = 240;
const LEGIBLE = 24;
/** How far the player can zoom out, as a share of the size that fits. */
const SMALLEST = 0.5;
/** In CSS pixels. What lies over the edges of the board takes up about this much. */
const LEAST_MARGIN = 80;

/** Which part of the board is on the canvas. Screen points are CSS pixels from the canvas's corner. */
export class Viewport {
  width = 1;
  height = 1;
  /** CSS pixels a cell. */
  scale = 1;
  /** Where the board's (0, 0) is on the screen. */
  origin: Point = { x: 0, y: 0 };
  private isFitted = true;
  private interfaceScale = 1;

  /** `headroom` is the number of pixels that "fit" leaves free above the content. */
  constructor(
    private readonly content: Box,
    private readonly headroom = 0,
  ) {}

  /** A board that was fitted stays so. Otherwise its middle stays in the middle. */
  resize(width: number, height: number, interfaceScale = 1): void {
    this.interfaceScale = interfaceScale;
    this.origin = {
      x: this.origin.x + (width - this.width) / 2,
      y: this.origin.y + (height - this.height) / 2,
    };
    this.width = width;
    this.height = height;
    if (this.isFitted) this.fit();
  }

  fit(): void {
    const { left, top, right, bottom } = this.content;
    this.scale = this.fittingScale();
    this.origin = {
      x: Math.round((this.width - (left + right) * this.scale) / 2),
      y: Math.round(
        Math.max(
          this.headroom * this.interfaceScale - top * this.scale,
          (this.height - (top + bottom) * this.scale) / 2,
        ),
      ),
    };
    this.isFitted = true;
  }

  /** What is under `anchor` stays there. */
  zoom(factor: number, anchor: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const fixed = this.toBoard(anchor);
    this.scale = clamp(this.scale * factor, this.fittingScale() * SMALLEST, LARGEST * this.interfaceScale);
    this.moveTo({ x: anchor.x - fixed.x * this.scale, y: anchor.y - fixed.y * this.scale });
  }

  pan(by: Point): void {
    this.moveTo({ x: this.origin.x + by.x, y: this.origin.y + by.y });
  }

  /** Brings a point into view, on a board that is large enough to make out a cell. */
  closeInOn(point: Point): void {
    const tooSmall = (LEGIBLE * this.interfaceScale) / this.scale;
    if (tooSmall > 1) this.zoom(tooSmall);
    if (this.isFitted) return;
    this.moveTo({ x: this.width / 2 - point.x * this.scale, y: this.height / 2 - point.y * this.scale });
  }

  /** How far to pan for a point to be well inside the screen, if at all. A fitted board is in view as it is. */
  panToReveal(point: Point): Point | undefined {
    const { x, y } = this.toScreen(point);
    const shift = (at: number, size: number): number => {
      const margin = Math.min(size / 3, Math.max(LEAST_MARGIN, 1.5 * this.scale));
      return Math.round(clamp(at, margin, size - margin) - at);
    };
    const by = { x: shift(x, this.width), y: shift(y, this.height) };
    return this.isFitted || (by.x === 0 && by.y === 0) ? undefined : by;
  }

  toBoard({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  visible(): Box {
    const [from, to] = [this.toBoard({ x: 0, y: 0 }), this.toBoard({ x: this.width, y: this.height })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  /** Even, where that costs little, so that cell borders fall on whole pixels. */
  private fittingScale(): number {
    const { left, top, right, bottom } = this.content;
    const scale = Math.min(
      this.width / (right - left),
      Math.max(1, this.height - this.headroom * this.interfaceScale) / (bottom - top),
      LARGEST_FIT * this.interfaceScale,
    );
    return scale > 20 ? 2 * Math.floor(scale / 2) : scale;
  }

  /** The middle of the screen stays over the board, which therefore can't get lost. */
  private moveTo({ x, y }: Point): void {
    const { left, top, right, bottom } = this.content;
    this.origin = {
      x: clamp(x, this.width / 2 - right * this.scale, this.width / 2 - left * this.scale),
      y: clamp(y, this.height / 2 - bottom * this.scale, this.height / 2 - top * this.scale),
    };
    this.isFitted = false;
  }
}
