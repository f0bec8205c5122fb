import Phaser from "phaser";
import type { Brush, Pen } from "./art/pen";
import type { Point } from "./geometry";
import { PALETTE } from "./palette";
import type { Viewport } from "./viewport";

/** From the bottom up. Each is kept with those below it, so a change costs only itself and those above. */
const LAYERS = ["ground", "surface", "marks"] as const;
export type Layer = (typeof LAYERS)[number];

/** Painting that takes no longer than this keeps up with a moving view. */
const QUICK_MS = 12;
/** A view has come to rest when it hasn't moved for this long. */
const REST_MS = 120;
/** While the view moves on, slower painting gets one part of the time in this many. */
const PAINTING_SHARE = 8;

/** How long a picture takes to fade away. */
const FADING_MS = 320;

/** A state of the view, and when it came about. */
interface Sight {
  origin: Point;
  scale: number;
  at: number;
}

function isSame(a: Omit<Sight, "at">, b: Omit<Sight, "at">): boolean {
  return a.scale === b.scale && a.origin.x === b.origin.x && a.origin.y === b.origin.y;
}

function newPen(): Pen {
  const pen = document.createElement("canvas").getContext("2d", { alpha: false, willReadFrequently: true });
  if (!pen) throw new Error("The board's canvas can't be made.");
  return pen;
}

/**
 * All that is under the sprites, baked into one texture the size of the canvas: it is sharp at any zoom, and
 * costs one image a frame. Where painting is slow, a moving view slides and stretches the picture as it was.
 */
export class Backdrop {
  readonly image: Phaser.GameObjects.Image;
  private readonly pens: Record<Layer, Pen> = { ground: newPen(), surface: newPen(), marks: newPen() };
  private readonly texture: Phaser.Textures.CanvasTexture;
  /** The number of layers, from the bottom, that are up to date. */
  private fresh = 0;
  private seen: Sight = { origin: { x: 0, y: 0 }, scale: 0, at: 0 };
  private painted = this.seen;
  private paintingMs = 0;
  /** The picture as it was, and when it began to fade. */
  private fading?: { canvas: HTMLCanvasElement; since?: number };

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly view: Viewport,
    private readonly painters: Record<Layer, (brush: Brush) => void>,
  ) {
    const texture = scene.textures.addCanvas(scene.sys.settings.key, this.pens.marks.canvas);
    if (!texture) throw new Error("The board's texture can't be made.");
    // It is stretched only for a moment, and smoothing would cost five times as much.
    texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    this.texture = texture;
    this.image = scene.add.image(0, 0, texture).setOrigin(0);
  }

  /** CSS pixels a cell, as last painted. */
  get scale(): number {
    return this.painted.scale;
  }

  /** Whether some painting has been put off. */
  get isBehind(): boolean {
    return this.fresh < LAYERS.length;
  }

  get isFading(): boolean {
    return this.fading !== undefined;
  }

  keepForFading(): void {
    if (this.fading || !isSame(this.painted, this.view)) return;
    const [pen, { width, height }] = [newPen(), this.texture];
    Object.assign(pen.canvas, { width, height });
    pen.drawImage(this.pens.marks.canvas, 0, 0);
    this.fading = { canvas: pen.canvas };
  }

  invalidate(layer: Layer): void {
    this.fresh = Math.min(this.fresh, LAYERS.indexOf(layer));
  }

  update(now: number, groundColor: string): void {
    if (this.fading) this.invalidate("marks");
    if (!this.isBehind) return;
    const { origin, scale } = this.view;
    if (!isSame(this.seen, this.view)) this.seen = { origin, scale, at: now };
    if (!this.shouldWait(now)) this.bake();
    const stretch = scale / this.painted.scale;
    const shift = (axis: "x" | "y"): number =>
      Math.round((origin[axis] - this.painted.origin[axis] * stretch) * devicePixelRatio);
    this.image.setPosition(shift("x"), shift("y")).setScale(stretch);
    this.scene.cameras.main.setBackgroundColor(this.isBehind ? groundColor : undefined);
  }

  /** A canvas holds on to its pixels until it is collected, which may be many levels later. */
  destroy(): void {
    this.texture.manager.remove(this.texture);
    for (const { canvas } of Object.values(this.pens)) canvas.width = 0;
    if (this.fading) this.fading.canvas.width = 0;
  }

  private get fitsCanvas(): boolean {
    return this.texture.width === this.scene.scale.width && this.texture.height === this.scene.scale.height;
  }

  private shouldWait(now: number): boolean {
    const isMoving = !isSame(this.painted, this.seen) && now - this.seen.at < REST_MS;
    const isTooSoon = now - this.painted.at < PAINTING_SHARE * this.paintingMs;
    return isMoving && isTooSoon && this.paintingMs > QUICK_MS && this.fitsCanvas;
  }

  private bake(): void {
    const began = performance.now();
    if (!this.fitsCanvas) this.resize();
    LAYERS.forEach((layer, index) => {
      if (index >= this.fresh) this.paint(layer, LAYERS[index - 1]);
    });
    this.fade();
    this.texture.refresh();
    if (this.fresh === 0) {
      this.painted = { ...this.seen, at: began };
      this.paintingMs = performance.now() - began;
    }
    this.fresh = LAYERS.length;
  }

  private fade(): void {
    const { fading, pens } = this;
    if (!fading) return;
    fading.since ??= performance.now();
    const left = 1 - (performance.now() - fading.since) / FADING_MS;
    if (left > 0 && isSame(this.painted, this.view)) {
      pens.marks.globalAlpha = left;
      pens.marks.drawImage(fading.canvas, 0, 0);
      pens.marks.globalAlpha = 1;
    } else {
      fading.canvas.width = 0;
      this.fading = undefined;
    }
  }

  private resize(): void {
    const { width, height } = this.scene.scale;
    for (const { canvas } of [this.pens.ground, this.pens.surface]) Object.assign(canvas, { width, height });
    this.texture.setSize(width, height);
    this.image.setSizeToFrame(this.texture.get());
    this.fresh = 0;
  }

  private paint(layer: Layer, below: Layer | undefined): void {
    const pen = this.pens[layer];
    const { origin, scale } = this.view;
    pen.save();
    pen.fillStyle = PALETTE.table;
    if (below) pen.drawImage(this.pens[below].canvas, 0, 0);
    else pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(scale, 0, 0, scale, origin.x, origin.y);
    this.painters[layer]({ pen, visible: this.view.visible(), pixel: 1 / scale });
    pen.restore();
  }
}
