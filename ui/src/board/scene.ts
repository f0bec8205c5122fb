import Phaser from "phaser";
import type { Brush, Pen } from "./art/pen";
import type { Box } from "./geometry";
import { PALETTE } from "./palette";
import { Sprites } from "./sprites";
import type { Stage } from "./stage";
import { Viewport } from "./viewport";

let scenesMade = 0;

/**
 * A board in three parts, from the bottom up. The *ground* is painted when the view moves, and the *surface*
 * when {@link repaint} is called; both are baked into one texture the size of the canvas, so they are sharp
 * at any zoom and cost one image a frame. *Sprites* are placed anew on every frame.
 */
export abstract class BoardScene extends Phaser.Scene {
  readonly key: string;
  readonly view: Viewport;
  private readonly ground = document.createElement("canvas");
  private baked?: { texture: Phaser.Textures.CanvasTexture; image: Phaser.GameObjects.Image };
  private sprites?: Sprites;
  private isGroundStale = true;
  private isSurfaceStale = true;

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

  protected abstract paintGround(brush: Brush): void;
  protected abstract paintSurface(brush: Brush): void;
  /** To keep moving, call {@link redraw} from here. */
  protected abstract placeSprites(sprites: Sprites, now: number): void;

  /** Asks for a frame. */
  redraw(): void {
    this.stage.wake();
  }

  /** Asks for a frame with the surface painted anew. */
  repaint(): void {
    this.isSurfaceStale = true;
    this.redraw();
  }

  changeView(change: (view: Viewport) => void): void {
    change(this.view);
    const { origin, scale } = this.view;
    // Lets anything outside the canvas, such as a test, find a cell on the screen.
    Object.assign(this.stage.host.dataset, { x: origin.x, y: origin.y, scale });
    this.isGroundStale = true;
    this.repaint();
  }

  create(): void {
    const texture = this.textures.createCanvas(this.key, 1, 1);
    if (!texture) throw new Error("The board's texture can't be made.");
    this.baked = { texture, image: this.add.image(0, 0, texture).setOrigin(0) };
    this.sprites = new Sprites(this, this.view);
    this.events.once(Phaser.Scenes.Events.DESTROY, () => {
      texture.manager.remove(texture);
      this.sprites?.dropTextures();
      this.ground.width = 0;
    });
    this.redraw();
  }

  override update(): void {
    this.sprites?.frame((sprites) => this.placeSprites(sprites, performance.now()));
    if (this.isGroundStale) this.bakeGround();
    if (this.isSurfaceStale) this.bakeSurface();
  }

  private bakeGround(): void {
    this.isGroundStale = false;
    const { width, height } = this.scale;
    Object.assign(this.ground, { width, height });
    const pen = this.ground.getContext("2d", { willReadFrequently: true });
    if (!pen) return;
    pen.fillStyle = PALETTE.table;
    pen.fillRect(0, 0, width, height);
    this.paint(pen, (brush) => this.paintGround(brush));
  }

  private bakeSurface(): void {
    this.isSurfaceStale = false;
    if (!this.baked) return;
    const { texture, image } = this.baked;
    texture.setSize(this.ground.width, this.ground.height);
    image.setSizeToFrame(texture.get());
    texture.context.drawImage(this.ground, 0, 0);
    this.paint(texture.context, (brush) => this.paintSurface(brush));
    texture.refresh();
  }

  private paint(pen: Pen, painter: (brush: Brush) => void): void {
    const { origin, scale } = this.view;
    pen.save();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(scale, 0, 0, scale, origin.x, origin.y);
    painter({ pen, visible: this.view.visible(), pixel: 1 / scale });
    pen.restore();
  }
}
