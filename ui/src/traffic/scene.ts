import type { DesignView, Lamp, LevelView } from "../backend/generated";
import { paintGridLines, paintPlate } from "../board/art/grid";
import type { Brush } from "../board/art/pen";
import { paintScenery } from "../board/art/scenery";
import { type CarLook, carArt } from "../board/art/vehicle";
import { angleOf, centre, offset } from "../board/geometry";
import { PALETTE } from "../board/palette";
import { BoardScene } from "../board/scene";
import type { Sprites } from "../board/sprites";
import type { Stage } from "../board/stage";
import { paintArrows } from "./art/arrows";
import { BRIDGE, controlArt, paintStopLines, stopLightArt } from "./art/controls";
import { flagsArt } from "./art/flags";
import { paintRoads } from "./art/roads";
import { paintRoutes } from "./art/routes";
import {
  contentBox,
  findGates,
  flowLooks,
  type Gate,
  gridBox,
  type Post,
  parkingSpot,
  placePosts,
} from "./layout";

/** Keeps the lesson and the result's banner off the cars at the top gates. */
const HEADROOM = 52;

/** Something painted over the roads, such as a highlight. */
export type Mark = (brush: Brush) => void;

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
  private readonly marks = new Map<string, Mark>();
  private posts: Post[];
  private traffic?: Traffic;
  private lamps?: (Lamp | undefined)[];

  constructor(
    stage: Stage,
    private readonly level: LevelView,
    private design: DesignView,
  ) {
    super(stage, contentBox(level), HEADROOM);
    this.looks = flowLooks(level);
    this.gates = findGates(level);
    this.posts = placePosts(design);
  }

  showDesign(design: DesignView): void {
    this.design = design;
    this.posts = placePosts(design);
    this.repaint();
  }

  /** With no traffic, the board shows the routes and a car of each colour at its entrance. */
  showTraffic(traffic: Traffic | undefined): void {
    this.traffic = traffic;
    this.repaint();
  }

  /** What the lights show while no traffic runs, in the order of the design's controls. */
  showLamps(lamps: (Lamp | undefined)[] | undefined): void {
    this.lamps = lamps;
    this.redraw();
  }

  /** Sets the mark of this name, or takes it off. */
  mark(name: string, mark: Mark | undefined): void {
    if (!this.marks.delete(name) && !mark) return;
    if (mark) this.marks.set(name, mark);
    this.repaint();
  }

  clearMarks(): void {
    this.marks.clear();
    this.showLamps(undefined);
    this.repaint();
  }

  protected paintGround(brush: Brush): void {
    paintPlate(brush, gridBox(this.level), PALETTE.editable);
    paintGridLines(brush, gridBox(this.level));
    paintScenery(brush, this.level.obstacles);
  }

  protected paintSurface(brush: Brush): void {
    paintRoads(brush, this.design.lanes, this.gates);
    if (!this.traffic) paintRoutes(brush, this.design.routes, this.looks);
    paintArrows(brush, this.design.lanes);
    paintStopLines(brush, this.design.controls);
    for (const mark of this.marks.values()) mark(brush);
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
    if (traffic) traffic.placeCars(sprites, "lower");
    else this.placeParkedCars(sprites);
    for (const lane of design.lanes) if (lane.bridge) sprites.put(BRIDGE, centre(lane.cell));
    traffic?.placeCars(sprites, "upper");
    for (const [index, { sign, at }] of this.posts.entries())
      sprites.put(controlArt(sign, lamps?.[index]), at);
    for (const { cell, leaving } of this.gates)
      if (leaving.length > 0) sprites.put(flagsArt(leaving), centre(cell));
    traffic?.placeBadges(sprites, now);
  }

  private placeParkedCars(sprites: Sprites): void {
    for (const gate of this.gates) {
      gate.entering.forEach((look, place) => {
        sprites.put(carArt(look), parkingSpot(gate, place), { angle: angleOf(gate.inward ?? "right") });
      });
    }
  }
}
