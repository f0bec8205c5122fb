import type { Area, CarLook, Gate, Lamp, LevelView, Stamp } from "../../backend/generated";
import type { DrawnDesign } from "../../backend/patch";
import { DECK, LIT_LINES } from "../../board/art/generated";
import { paintStamps } from "../../board/art/painter";
import type { Brush } from "../../board/art/pen";
import { angleOf, centre, moved } from "../../board/geometry";
import { BoardScene } from "../../board/scene";
import type { Sprites } from "../../board/sprites";
import type { Stage } from "../../board/stage";
import { putLights } from "./art/pieces";
import { paintRulers, rulerStrips } from "./art/rulers";
import { contentBox, type Size } from "./layout";

/** Keeps the lesson and the result's banner off the cars at the top gates. */
const HEADROOM = 52;

const TURNED_DECK: Area = { left: DECK.top, top: DECK.left, right: DECK.bottom, bottom: DECK.right };

/** A run's share of the picture. Its calls come in this order. */
export interface Traffic {
  advance(now: number): void;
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

  /** With no traffic, the board shows the routes, who gives way, and a car of each colour at its entrance. */
  showTraffic(traffic: Traffic | undefined): void {
    this.traffic = traffic;
    this.repaint();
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

  protected paintGround(brush: Brush): void {
    paintStamps(brush, this.stamps, ({ plane }) => plane === "ground");
  }

  protected override paintSurface(brush: Brush): void {
    paintStamps(brush, this.stamps, ({ plane, isAid }) => plane === "surface" && !(isAid && this.traffic));
    paintRulers(brush, this.level, this.gates);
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
    for (const strip of Object.values(rulerStrips(sight, this.level))) sprites.raise(strip);
  }

  /** Bridges are part of the surface, so that marks show on them. Their decks come again between the cars. */
  private placeTraffic(sprites: Sprites, traffic: Traffic): void {
    traffic.placeCars(sprites, "lower");
    for (const { bridge, turned, cell } of this.design.lanes)
      if (bridge) sprites.raise(moved(turned ? TURNED_DECK : DECK, centre(cell)));
    traffic.placeCars(sprites, "upper");
  }
}
