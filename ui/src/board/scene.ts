import Phaser from "phaser";
import { prefersStillness } from "../kit/appearance";
import type { Brush } from "./art/pen";
import { Backdrop, type Layer } from "./backdrop";
import { type Effect, Effects } from "./effects";
import type { Box, Point } from "./geometry";
import { PALETTE } from "./palette";
import { Sprites } from "./sprites";
import type { Stage } from "./stage";
import { Viewport } from "./viewport";

let scenesMade = 0;

/** Something painted over the surface, such as a highlight. */
export type Mark = (brush: Brush) => void;

/**
 * A board in four parts, from the bottom up. The *ground* is painted when the view moves, the *surface* when
 * {@link repaint} is called, and the *marks* when one changes. *Sprites* are placed anew on every frame.
 */
export abstract class BoardScene extends Phaser.Scene {
  readonly key: string;
  readonly view: Viewport;
  private readonly marksByName = new Map<string, Mark>();
  private readonly effects = new Effects();
  private backdrop?: Backdrop;
  private sprites?: Sprites;

  /** `content` is what "fit" brings into view, below `headroom` pixels that stay free. */
  constructor(
    readonly stage: Stage,
    content: Box,
    headroom = 0,
  ) {
    const key = `board ${scenesMade++}`;
    super(key);
    this.key = key;
    this.view = new Viewport(content, headroom);
  }

  /** What shows beside the picture while a moving view is ahead of the painting. */
  protected get groundColor(): string {
    return PALETTE.table;
  }

  protected abstract paintGround(brush: Brush): void;
  protected paintSurface(_brush: Brush): void {}
  /** To keep moving, call {@link redraw} from here. */
  protected abstract placeSprites(sprites: Sprites, now: number): void;

  /** Asks for a frame. */
  redraw(): void {
    this.stage.wake();
  }

  /** Asks for a frame with the surface painted anew. */
  repaint(): void {
    this.invalidate("surface");
  }

  /** Paints the ground and the surface anew, and lets the picture as it was fade away. */
  dissolve(): void {
    if (!prefersStillness()) this.backdrop?.keepForFading();
    this.invalidate("ground");
  }

  /** Sets the mark of this name, or takes it off. */
  mark(name: string, mark: Mark | undefined): void {
    if (!this.marksByName.delete(name) && !mark) return;
    if (mark) this.marksByName.set(name, mark);
    this.invalidate("marks");
  }

  /** Starts an effect after `delay` milliseconds. */
  play(effect: Effect, delay = 0): void {
    if (prefersStillness()) return;
    this.effects.add(effect, performance.now() + delay);
    this.redraw();
  }

  /** Paints everything anew, as another theme needs. */
  restyle(): void {
    this.sprites?.dropTextures();
    this.invalidate("ground");
  }

  /** Takes off the marks, and ends the effects. */
  clearMarks(): void {
    this.effects.clear();
    this.marksByName.clear();
    this.invalidate("marks");
  }

  changeView(change: (view: Viewport) => void): void {
    change(this.view);
    const { origin, scale } = this.view;
    // Lets anything outside the canvas, such as a test, find a cell on the screen.
    Object.assign(this.stage.host.dataset, { x: origin.x, y: origin.y, scale });
    this.invalidate("ground");
  }

  /** Pans if a point is out of view, or nearly so. */
  reveal(point: Point): void {
    const by = this.view.panToReveal(point);
    if (by) this.changeView((view) => view.pan(by));
  }

  create(): void {
    this.backdrop = new Backdrop(this, this.view, {
      ground: (brush) => this.paintGround(brush),
      surface: (brush) => this.paintSurface(brush),
      marks: (brush) => {
        for (const mark of this.marksByName.values()) mark(brush);
      },
    });
    this.sprites = new Sprites(this, this.view, this.backdrop.image);
    this.events.once(Phaser.Scenes.Events.DESTROY, () => {
      this.backdrop?.destroy();
      this.backdrop = undefined;
      this.sprites?.dropTextures();
    });
    this.redraw();
  }

  override update(): void {
    const { backdrop, sprites } = this;
    if (!backdrop || !sprites) return;
    const now = performance.now();
    backdrop.update(now, this.groundColor);
    sprites.frame(backdrop.scale, () => {
      this.placeSprites(sprites, now);
      this.effects.place(sprites, now);
    });
    if (backdrop.isBehind || backdrop.isFading || this.effects.isBusy) this.redraw();
  }

  private invalidate(layer: Layer): void {
    this.backdrop?.invalidate(layer);
    this.redraw();
  }
}
