import Phaser from "phaser";
import type { Renderer } from "../backend/generated";
import { interfaceScale, isDark, prefersStillness, theme } from "../kit/appearance";
import { onClose } from "../kit/lifetime";
import { onChange } from "../kit/state";
import { repaintPictures } from "./art/pen";
import { usePalette } from "./palette";
import type { Viewport } from "./viewport";

/** What the stage needs of the scene that it shows. */
interface StagedScene extends Phaser.Scene {
  readonly key: string;
  restyle(): void;
  changeView(change: (view: Viewport) => void): void;
}

/** The one Phaser game. It has a pixel for each of the display's, and draws only while something changes. */
export class Stage {
  private scene?: StagedScene;
  private framesLeft = 0;

  static start(host: HTMLElement, renderer: Renderer): Promise<Stage> {
    const game = new Phaser.Game({
      type: renderer === "webgl" ? Phaser.AUTO : Phaser.CANVAS,
      parent: host,
      scale: { width: 1, height: 1, mode: Phaser.Scale.NONE, expandParent: false },
      render: { antialiasGL: false, clearBeforeRender: false },
      // Pointer capture follows a drag outside the window, which Phaser's input does not.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      banner: false,
      autoFocus: false,
    });
    return new Promise((resolve) =>
      game.events.once(Phaser.Core.Events.READY, () => resolve(new Stage(game, host))),
    );
  }

  private constructor(
    private readonly game: Phaser.Game,
    readonly host: HTMLElement,
  ) {
    new ResizeObserver(() => this.resize()).observe(host);
    this.watchPixelRatio();
    const choosePalette = (): void => usePalette(theme());
    choosePalette();
    onChange(
      () => [isDark(), prefersStillness(), interfaceScale()],
      () => {
        choosePalette();
        repaintPictures();
        this.resize();
        this.scene?.restyle();
      },
    );
    game.events.on(Phaser.Core.Events.PRE_STEP, () => this.framesLeft--);
    game.events.on(Phaser.Core.Events.POST_RENDER, () => {
      if (this.framesLeft <= 0) game.loop.sleep();
    });
    // A graphics driver that is reset leaves the canvas blank.
    game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => this.wake());
  }

  show(scene: StagedScene, closed: AbortSignal): void {
    this.scene = scene;
    this.resize();
    this.game.scene.add(scene.key, scene, true);
    onClose(closed, () => {
      this.scene = undefined;
      this.game.scene.remove(scene.key);
    });
  }

  /** Asks for one more frame. */
  wake(): void {
    // WebKitGTK can show a WebGL frame only once the next is drawn, and the first two may fall into one.
    this.framesLeft = this.game.renderer.type === Phaser.WEBGL ? 3 : 1;
    // Waking draws at once, and more may change before the display is ready for a frame.
    if (!this.game.loop.running) requestAnimationFrame(() => this.framesLeft > 0 && this.game.loop.wake());
  }

  private resize(): void {
    const [width, height] = [Math.max(1, this.host.clientWidth), Math.max(1, this.host.clientHeight)];
    this.game.scale.resize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
    this.scene?.changeView((view) => view.resize(width, height, interfaceScale()));
    // Resizing has blanked the canvas, and that would be seen before the next frame.
    queueMicrotask(() => this.game.loop.tick());
  }

  /** The ratio changes when the window moves to another display. */
  private watchPixelRatio(): void {
    const changed = (): void => {
      this.resize();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }
}
