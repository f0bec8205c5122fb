import type Phaser from "phaser";
import type { Sprite, Stamp } from "../backend/generated";
import { LAYERS } from "./art/generated";
import { eachPlace, figuresOn, type LayerRule, spriteArt } from "./art/painter";
import { type Art, paintArt } from "./art/pen";
import { type Box, isNear, type Point } from "./geometry";
import type { Viewport } from "./viewport";

export interface Pose {
  /** Clockwise. */
  angle?: number;
  alpha?: number;
  size?: number;
  /** In CSS pixels a cell. On a board that is smaller, the sprite is drawn too large rather than not at all. */
  least?: number;
}

const QUARTER = Math.PI / 2;
/** An angle that is this near to a right one counts as one. */
const ASKEW = 1e-4;
/** A sprite with fewer CSS pixels than this on its longer side is left out. */
const SPECK = 2;

/** The art turned clockwise by right angles. */
function turned(art: Art, quarters: number): Art {
  const [width, height] = quarters % 2 === 0 ? [art.width, art.height] : [art.height, art.width];
  const paint: Art["paint"] = (pen) => {
    pen.rotate(quarters * QUARTER);
    art.paint(pen);
  };
  return { key: art.key, width, height, paint };
}

/**
 * A pool of images. Each frame puts what it wants to show, from the bottom up.
 *
 * Without a graphics card, copying a picture pixel for pixel is six times as quick as turning, scaling or
 * shifting it by a fraction. So textures are painted at their exact size and for each right angle, and a
 * sprite that needs no more than that is put on whole pixels.
 */
export class Sprites {
  private readonly images: Phaser.GameObjects.Image[] = [];
  /** By the art's key, and then by a number for its turn and its least size. */
  private readonly textures = new Map<string, Map<number, Phaser.Textures.CanvasTexture>>();
  private used = 0;
  private opacity = 1;
  /** What the textures are painted for: CSS pixels a cell, and the display's pixels to each of those. */
  private scale = 0;
  private ratio = 0;
  private visible: Box;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly view: Viewport,
    private readonly backdrop: Phaser.GameObjects.Image,
  ) {
    this.visible = view.visible();
  }

  /** `scale` is the one to paint textures for. During a zoom it may lag behind the view's. */
  frame(scale: number, place: () => void): void {
    if (scale !== this.scale || devicePixelRatio !== this.ratio) this.dropTextures();
    [this.scale, this.ratio] = [scale, devicePixelRatio];
    this.visible = this.view.visible();
    this.used = 0;
    place();
    for (const image of this.images.slice(this.used)) image.setVisible(false);
  }

  put(art: Art, at: Point, { angle = 0, alpha = 1, size = 1, least = 0 }: Pose = {}): void {
    const scale = size * Math.max(this.view.scale, least);
    const extent = Math.max(art.width, art.height) * scale;
    if (extent < SPECK || !isNear(this.visible, at, extent / this.view.scale)) return;
    const quarters = Math.round(angle / QUARTER);
    const isSquare = Math.abs(angle - quarters * QUARTER) < ASKEW;
    const texture = this.textureFor(art, isSquare ? quarters & 3 : 0, least);
    const stretch = scale / Math.max(this.scale, least);
    const { x, y } = this.view.toScreen(at);
    const place = (middle: number, length: number): number =>
      isSquare && stretch === 1 ? Math.round(middle - length / 2) + length / 2 : middle;

    const image = this.nextImage(texture);
    image.setPosition(place(x * this.ratio, texture.width), place(y * this.ratio, texture.height));
    image.setRotation(isSquare ? 0 : angle).setScale(stretch);
    image.setAlpha(alpha * this.opacity).setVisible(true);
  }

  /** Whatever `place` puts shows only so much, from 0 to 1. */
  faded(opacity: number, place: () => void): void {
    this.opacity = opacity;
    if (opacity > 0) place();
    this.opacity = 1;
  }

  /** Puts a sprite of Rust's with the (0, 0) of its figure on a point. */
  putSprite(sprite: Sprite, at: Point, angle = 0): void {
    const art = spriteArt(sprite);
    const [{ x, y }, cos, sin] = [art.middle, Math.cos(angle), Math.sin(angle)];
    this.put(art, { x: at.x + x * cos - y * sin, y: at.y + x * sin + y * cos }, { angle });
  }

  /** Puts what some lists of stamps have on one plane. */
  putStamps(lists: Stamp[][], plane: LayerRule["plane"]): void {
    for (const { layer } of LAYERS.filter((rule) => rule.plane === plane)) {
      for (const [figure, stamp] of figuresOn(layer, lists)) {
        const sprite = { figure, bounds: stamp.bounds };
        eachPlace(stamp, this.visible, (x, y) => this.putSprite(sprite, { x, y }));
      }
    }
  }

  /** Puts a piece of the backdrop over the sprites so far, which thus pass beneath it. */
  raise({ left, top, right, bottom }: Box): void {
    const corner = { x: left, y: top };
    if ((right - left) * this.view.scale < SPECK || !isNear(this.visible, corner, right - left)) return;
    const { texture, x, y, scale, displayWidth, displayHeight } = this.backdrop;
    const inTexture = (point: Point): Point => {
      const onScreen = this.view.toScreen(point);
      const pixel = (at: number, start: number): number =>
        Math.max(0, Math.round((at * this.ratio - start) / scale));
      return { x: pixel(onScreen.x, x), y: pixel(onScreen.y, y) };
    };
    const [from, to] = [inTexture(corner), inTexture({ x: right, y: bottom })];
    const image = this.nextImage(texture).setSizeToFrame(texture.get());
    image.setCrop(from.x, from.y, to.x - from.x, to.y - from.y);
    image.setPosition(x + displayWidth / 2, y + displayHeight / 2);
    image.setRotation(0).setScale(scale).setAlpha(1).setVisible(true);
  }

  dropTextures(): void {
    for (const texture of [...this.textures.values()].flatMap((variants) => [...variants.values()])) {
      const { canvas } = texture;
      texture.manager.remove(texture);
      canvas.width = 0;
    }
    this.textures.clear();
  }

  private nextImage(texture: Phaser.Textures.Texture): Phaser.GameObjects.Image {
    const image = this.images[this.used] ?? this.scene.add.image(0, 0, texture);
    this.images[this.used++] = image;
    return image.texture === texture ? image : image.setCrop().setTexture(texture.key);
  }

  private textureFor(art: Art, quarters: number, least: number): Phaser.Textures.CanvasTexture {
    const variant = 4 * least + quarters;
    const known = this.textures.get(art.key)?.get(variant);
    if (known) return known;
    const canvas = paintArt(turned(art, quarters), Math.max(this.scale, least) * this.ratio);
    const key = `${this.scene.sys.settings.key} ${art.key} ${variant}`;
    const texture = this.scene.textures.addCanvas(key, canvas);
    if (!texture) throw new Error(`The texture for ${art.key} can't be made.`);
    this.textures.set(art.key, (this.textures.get(art.key) ?? new Map()).set(variant, texture));
    return texture;
  }
}
