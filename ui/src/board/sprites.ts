import type Phaser from "phaser";
import { type Art, paintArt } from "./art/pen";
import { type Box, isNear, type Point } from "./geometry";
import type { Viewport } from "./viewport";

export interface Pose {
  /** Clockwise. */
  angle?: number;
  alpha?: number;
  size?: number;
}

/** Textures are painted again when the zoom has changed by this factor. */
const RESOLUTION_STEP = 1.2;

/** A pool of images. Each frame puts what it wants to show, from the bottom up. */
export class Sprites {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private readonly textures = new Map<string, Phaser.Textures.Texture>();
  private used = 0;
  /** Texture pixels a cell. */
  private resolution = 0;
  private visible: Box;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly view: Viewport,
  ) {
    this.visible = view.visible();
  }

  frame(place: (sprites: Sprites) => void): void {
    const steps = Math.ceil(Math.log(this.view.scale * devicePixelRatio) / Math.log(RESOLUTION_STEP));
    if (RESOLUTION_STEP ** steps !== this.resolution) {
      this.resolution = RESOLUTION_STEP ** steps;
      for (const image of this.images.splice(0)) image.destroy();
      this.dropTextures();
    }
    this.visible = this.view.visible();
    this.used = 0;
    place(this);
    for (const image of this.images.slice(this.used)) image.setVisible(false);
  }

  put(art: Art, at: Point, { angle = 0, alpha = 1, size = 1 }: Pose = {}): void {
    if (!isNear(this.visible, at, Math.max(art.width, art.height) * size)) return;
    const texture = this.textures.get(art.key) ?? this.bake(art);
    const image = this.images[this.used] ?? this.scene.add.image(0, 0, texture);
    this.images[this.used++] = image;
    if (image.texture !== texture) image.setTexture(texture.key);
    const { x, y } = this.view.toScreen(at);
    image.setPosition(x * devicePixelRatio, y * devicePixelRatio).setRotation(angle);
    image.setScale((size * this.view.scale * devicePixelRatio) / this.resolution);
    image.setAlpha(alpha).setVisible(true);
  }

  dropTextures(): void {
    for (const texture of this.textures.values()) texture.manager.remove(texture);
    this.textures.clear();
  }

  private bake(art: Art): Phaser.Textures.Texture {
    const key = `${this.scene.sys.settings.key} ${art.key}`;
    const texture = this.scene.textures.addCanvas(key, paintArt(art, this.resolution));
    if (!texture) throw new Error(`The texture for ${art.key} can't be made.`);
    this.textures.set(art.key, texture);
    return texture;
  }
}
