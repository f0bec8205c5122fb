import type { Lamp, LevelView } from "../../backend/generated";
import type { DrawnDesign } from "../../backend/patch";
import type { Brush } from "../../board/art/pen";
import { type CarLook, carArt } from "../../board/art/vehicle";
import { angleOf, centre, offset } from "../../board/geometry";
import { BoardScene } from "../../board/scene";
import type { Sprites } from "../../board/sprites";
import type { Stage } from "../../board/stage";
import { paintArrows } from "./art/arrows";
import { controlArt, deckBox, paintBridges, paintStopLines, stopLightArt } from "./art/controls";
import { flagsArt } from "./art/flags";
import { paintLand } from "./art/ground";
import { paintCrawl, paintRightOfWay } from "./art/right-of-way";
import { paintRoads } from "./art/roads";
import { paintRoutes } from "./art/routes";
import { paintRulers, rulerStrips } from "./art/rulers";
import { contentBox, findGates, flowLooks, type Gate, parkingSpot, postOf, type Size } from "./layout";

/** Keeps the lesson and the result's banner off the cars at the top gates. */
const HEADROOM = 52;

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
    this.looks = flowLooks(level);
    this.gates = findGates(level);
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

  protected paintGround(brush: Brush): void {
    paintLand(brush, this.level, this.gates);
  }

  protected override paintSurface(brush: Brush): void {
    paintRoads(brush, this.design.lanes, this.gates);
    if (!this.traffic) {
      paintCrawl(brush, this.design);
      paintRoutes(brush, this.design.routes, this.looks);
    }
    paintArrows(brush, this.design.lanes);
    paintStopLines(brush, this.design.controls);
    paintBridges(brush, this.design.lanes);
    if (!this.traffic) paintRightOfWay(brush, this.design);
    paintRulers(brush, this.level, this.gates);
  }

  protected placeSprites(sprites: Sprites, now: number): void {
    const { traffic, design } = this;
    traffic?.advance(now);
    const lamps = traffic?.lamps() ?? this.lamps;
    design.controls.forEach(({ cell, facing }, index) => {
      const lamp = lamps?.[index];
      if (lamp)
        sprites.put(stopLightArt(lamp), offset(centre(cell), facing, 0.45), { angle: angleOf(facing) });
    });
    if (traffic) this.placeTraffic(sprites, traffic);
    else this.placeParkedCars(sprites);
    for (const [index, control] of design.controls.entries())
      sprites.put(controlArt(control.sign, lamps?.[index]), postOf(control));
    for (const { cell, leaving } of this.gates)
      if (leaving.length > 0) sprites.put(flagsArt(leaving), centre(cell));
    traffic?.placeBadges(sprites, now);
    const sight = { visible: this.view.visible(), pixel: 1 / this.view.scale };
    for (const strip of Object.values(rulerStrips(sight, this.level))) sprites.raise(strip);
  }

  /** Bridges are part of the surface, so that marks show on them. Their decks come again between the cars. */
  private placeTraffic(sprites: Sprites, traffic: Traffic): void {
    traffic.placeCars(sprites, "lower");
    for (const lane of this.design.lanes) if (lane.bridge) sprites.raise(deckBox(lane.cell));
    traffic.placeCars(sprites, "upper");
  }

  private placeParkedCars(sprites: Sprites): void {
    for (const gate of this.gates) {
      gate.entering.forEach((look, place) => {
        sprites.put(carArt(look), parkingSpot(gate, place), { angle: angleOf(gate.inward ?? "right") });
      });
    }
  }
}
