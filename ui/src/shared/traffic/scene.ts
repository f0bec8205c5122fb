import type { CarLook, Gate, Lamp, LevelView, Stamp } from "../../backend/generated";
import type { DrawnDesign } from "../../backend/patch";
import { LIT_LINES } from "../../board/art/generated";
import { type LayerRule, paintStamps } from "../../board/art/painter";
import type { Brush } from "../../board/art/pen";
import { angleOf, centre, moved } from "../../board/geometry";
import { colorOf } from "../../board/palette";
import { BoardScene } from "../../board/scene";
import type { Sprites } from "../../board/sprites";
import type { Stage } from "../../board/stage";
import { prefersStillness } from "../../kit/appearance";
import { putLife } from "./art/life";
import { putLights } from "./art/pieces";
import { paintRulers, rulerStrips } from "./art/rulers";
import { contentBox, type Size } from "./layout";

/** Keeps the lesson and the tools' options off the cars at the top gates. */
const HEADROOM = 52;

/** A bridge's deck hides the cars beneath it. */
const DECK = { left: -0.5, top: -0.5, right: 0.5, bottom: 0.5 };

/** A run's share of the picture. Its calls come in this order. */
export interface Traffic {
  advance(now: number): void;
  /** The run's clock. */
  seconds(): number;
  placeCars(sprites: Sprites, deck: "lower" | "upper"): void;
  lamps(): Lamp[] | undefined;
  placeBadges(sprites: Sprites, now: number): void;
}

/** The board of a traffic level. It draws what it is told, and knows no rules. */
export class TrafficScene extends BoardScene {
  readonly looks: CarLook[];
  readonly gates: Gate[];
  private traffic?: Traffic;
  private lamps?: (Lamp | undefined)[];

  constructor(
    stage: Stage,
    private readonly level: LevelView,
    private design: DrawnDesign,
  ) {
    super(stage, contentBox(level), HEADROOM);
    this.looks = level.picture.looks;
    this.gates = level.picture.gates;
  }

  get size(): Size {
    return this.level;
  }

  showDesign(design: DrawnDesign): void {
    this.design = design;
    this.repaint();
  }

  /** With no traffic, the board shows the plan, the rulers, the routes, who gives way, and a car of each colour at its entrance. */
  showTraffic(traffic: Traffic | undefined): void {
    const isChange = !traffic !== !this.traffic;
    this.traffic = traffic;
    if (isChange) this.dissolve();
    else this.redraw();
  }

  /** What the lights show while no traffic runs, in the order of the design's controls. */
  showLamps(lamps: (Lamp | undefined)[] | undefined): void {
    this.lamps = lamps;
    this.redraw();
  }

  override clearMarks(): void {
    super.clearMarks();
    this.showLamps(undefined);
  }

  private get stamps(): Stamp[][] {
    return [this.level.picture.stamps, this.design.picture];
  }

  protected override get groundColor(): string {
    return colorOf(this.level.picture.ground);
  }

  protected paintGround(brush: Brush): void {
    this.paintPlane(brush, "ground");
  }

  protected override paintSurface(brush: Brush): void {
    this.paintPlane(brush, "surface");
    if (!this.traffic) paintRulers(brush, this.level, this.gates);
  }

  private paintPlane(brush: Brush, wanted: LayerRule["plane"]): void {
    paintStamps(brush, this.stamps, ({ plane, inRun }) => (plane !== wanted ? 0 : this.traffic ? inRun : 1));
  }

  protected placeSprites(sprites: Sprites, now: number): void {
    const { traffic, design } = this;
    traffic?.advance(now);
    const lamps = traffic?.lamps() ?? this.lamps;
    design.controls.forEach(({ cell, facing }, index) => {
      const lamp = lamps?.[index];
      if (lamp) sprites.putSprite(LIT_LINES[lamp], centre(cell), angleOf(facing));
    });
    if (traffic) this.placeTraffic(sprites, traffic);
    else sprites.putStamps(this.stamps, "vehicles");
    putLights(sprites, design.controls, lamps);
    sprites.putStamps(this.stamps, "overhead");
    traffic?.placeBadges(sprites, now);
    const sight = { visible: this.view.visible(), pixel: 1 / this.view.scale };
    const strips = traffic ? {} : rulerStrips(sight, this.level);
    for (const strip of Object.values(strips)) sprites.raise(strip);
  }

  /** Bridges are part of the surface, so that marks show on them. Their decks come again between the cars. */
  private placeTraffic(sprites: Sprites, traffic: Traffic): void {
    putLife(sprites, this.level.picture.life, prefersStillness() ? 0 : traffic.seconds());
    traffic.placeCars(sprites, "lower");
    for (const { bridge, cell } of this.design.lanes) if (bridge) sprites.raise(moved(DECK, centre(cell)));
    traffic.placeCars(sprites, "upper");
  }
}
