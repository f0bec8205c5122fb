import type { Car } from "../../backend/frames";
import type { DesignView, Lamp, LevelView } from "../../backend/generated";
import { RAILWAY, SMALLEST_CAR } from "../../board/art/generated";
import type { Art } from "../../board/art/pen";
import { movingCarArt } from "../../board/art/vehicle";
import { centre, STEPS } from "../../board/geometry";
import type { Sprites } from "../../board/sprites";
import { isDark } from "../../kit/appearance";
import type { Playback } from "./playback";
import type { Traffic, TrafficScene } from "./scene";

/** Indicators blink once in this many ticks. */
const BLINK = 6;

/** Draws the cars of a run, and all else that moves. A subclass moves the clock. */
export abstract class MovingCars implements Traffic {
  private readonly arts: Art[] = [];

  constructor(
    protected readonly scene: TrafficScene,
    private readonly town: { level: LevelView; design: DesignView },
    protected readonly playback: Playback,
  ) {}

  abstract advance(now: number): void;

  placeBadges(_sprites: Sprites, _now: number): void {}

  seconds(): number {
    return this.playback.seconds;
  }

  lamps(): Lamp[] | undefined {
    return this.playback.frame?.lamps;
  }

  placeCars(sprites: Sprites, deck: "lower" | "upper"): void {
    const blinks = this.playback.time % BLINK < BLINK / 2;
    const { design, level } = this.town;
    for (const car of this.playback.movers) {
      if (car.upper !== (deck === "upper")) continue;
      if (car.part === "front" || car.part === "back") {
        this.placeCar(sprites, car, design.routes[car.route]?.flow ?? 0, blinks);
        continue;
      }
      const sprite = car.part === "walker" ? level.picture.walkers[car.route] : RAILWAY[car.part];
      if (sprite) sprites.putSprite(sprite, centre(car), car.angle);
    }
  }

  /** Hears of a car on each frame in which it fades away at its flag. */
  protected arrive(_car: Car, _flow: number): void {}

  private placeCar(sprites: Sprites, car: Car, flow: number, blinks: boolean): void {
    const art = this.artOf(flow, car, blinks ? car.indicator : 0);
    if (!art) return;
    const presence = this.presence(car, flow);
    if (presence < 1 && car.part === "front") this.arrive(car, flow);
    sprites.put(art, centre(car), {
      angle: car.angle,
      alpha: presence,
      size: 0.6 + 0.4 * presence,
      least: SMALLEST_CAR,
    });
  }

  /** Kept, since making a key for each car on each frame costs as much as drawing it. */
  private artOf(flow: number, { braking, part }: Car, indicator: number): Art | undefined {
    const isBack = part === "back";
    const index =
      24 * flow + 12 * Number(isBack) + 4 * (indicator + 1) + 2 * Number(braking) + Number(isDark());
    const look = this.scene.looks[flow];
    if (look) this.arts[index] ??= movingCarArt(look, { headlights: isDark(), braking, indicator }, isBack);
    return this.arts[index];
  }

  /** From 1 down to 0 over the last stretch before the car's flag. A back half goes when its front does. */
  private presence(car: Car, flow: number): number {
    const { exit, outward } = this.town.level.flows[flow] ?? {};
    const out = outward && STEPS[outward];
    const isComingIn = out && Math.cos(car.angle) * out.x + Math.sin(car.angle) * out.y < 0;
    const ahead = car.part === "back" ? 1 : 0;
    const [row, column] = [car.row + ahead * Math.sin(car.angle), car.column + ahead * Math.cos(car.angle)];
    return exit && !isComingIn ? Math.min(1, Math.hypot(row - exit.row, column - exit.column) / 0.5) : 1;
  }
}
