import type { Car } from "../../backend/frames";
import type { CarId, Lamp, RunView } from "../../backend/generated";
import { RAILWAY, SMALLEST_CAR } from "../../board/art/generated";
import { type Art, circle, strokePath } from "../../board/art/pen";
import { stencilArt } from "../../board/art/stencils";
import { movingCarArt } from "../../board/art/vehicle";
import { centre, isNear, STEPS } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Sprites } from "../../board/sprites";
import { isDark, prefersStillness } from "../../kit/appearance";
import { showArrival } from "../../shared/traffic/animations";
import { patienceArt } from "../../shared/traffic/art/patience";
import { gridBox } from "../../shared/traffic/layout";
import type { Mode } from "../../shared/traffic/mode";
import type { Traffic } from "../../shared/traffic/scene";
import type { Playback } from "./playback";

/** A car that is merely slowing down for the gate shows no dial. */
const NOTICED = 0.1;
/** Indicators blink once in this many ticks. */
const BLINK = 6;
/** Cars appear ten cells away, and nobody wants to watch an empty board until they get here. */
const OPENING_SPEED = 8;
const CLOSING_IN_MS = 450;

const CULPRIT = stencilArt(1.52, 1.52, "culprit");

function ringArt(color: string, radius: number): Art {
  return {
    key: `ring ${color} ${radius}`,
    width: 2 * radius + 0.2,
    height: 2 * radius + 0.2,
    paint: (pen) => {
      strokePath(circle(pen, 0, 0, radius), PALETTE.white, 0.16);
      strokePath(pen, color, 0.09);
    },
  };
}

/** Draws the cars of a run, and all else that moves. */
export class Cars implements Traffic {
  /** The car that the player has clicked, and the one that it waits for. */
  selected?: CarId;
  awaited?: CarId;
  private endedAt?: number;
  /** No car has come into sight yet. */
  private isOpening = true;
  private readonly arts: Art[] = [];
  /** For each flow, the last car that was seen to reach the flag. */
  private readonly greeted = new Map<number, CarId>();

  constructor(
    private readonly mode: Mode,
    private readonly run: RunView,
    private readonly playback: Playback,
    private readonly advanced: () => void,
  ) {}

  advance(now: number): void {
    this.isOpening &&= !this.playback.movers.some((car) => this.isInSight(car));
    this.playback.advance(now, this.isOpening ? OPENING_SPEED : 0);
    this.endedAt = this.playback.isOver ? (this.endedAt ?? now) : undefined;
    if (this.playback.isPlaying) this.mode.scene.redraw();
    this.advanced();
  }

  seconds(): number {
    return this.playback.time / this.run.ticksPerSecond;
  }

  lamps(): Lamp[] | undefined {
    return this.playback.frame?.lamps;
  }

  placeCars(sprites: Sprites, deck: "lower" | "upper"): void {
    const blinks = this.playback.time % BLINK < BLINK / 2;
    const { design, level } = this.mode.store;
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

  private placeCar(sprites: Sprites, car: Car, flow: number, blinks: boolean): void {
    const art = this.artOf(flow, car, blinks ? car.indicator : 0);
    if (!art) return;
    const presence = this.presence(car, flow);
    if (presence < 1 && car.part === "front") this.greet(car, flow);
    sprites.put(art, centre(car), {
      angle: car.angle,
      alpha: presence,
      size: 0.6 + 0.4 * presence,
      least: SMALLEST_CAR,
    });
  }

  placeBadges(sprites: Sprites, now: number): void {
    const culprit = this.run.report.failure?.car;
    for (const car of this.playback.movers) {
      const at = centre(car);
      if (car.id === this.awaited) sprites.put(ringArt(PALETTE.caution, 0.48), at);
      if (car.id === this.selected) sprites.put(ringArt(PALETTE.focus, 0.52), at);
      if (car.id === culprit && this.endedAt !== undefined) {
        const far = prefersStillness() ? 0 : Math.max(0, 1 - (now - this.endedAt) / CLOSING_IN_MS);
        sprites.put(CULPRIT, at, { size: 1 + 3 * far * far, alpha: 1 - far });
        if (far > 0) this.mode.scene.redraw();
      } else if (car.impatience > NOTICED) {
        sprites.put(patienceArt(car.impatience), { x: at.x + 0.28, y: at.y - 0.34 });
      }
    }
  }

  /** In view, or at a gate that the player isn't looking at. */
  private isInSight(car: Car): boolean {
    const { scene, store } = this.mode;
    return isNear(scene.view.visible(), centre(car)) || isNear(gridBox(store.level), centre(car), 2);
  }

  /** Kept, since making a key for each car on each frame costs as much as drawing it. */
  private artOf(flow: number, { braking, part }: Car, indicator: number): Art | undefined {
    const isBack = part === "back";
    const index =
      24 * flow + 12 * Number(isBack) + 4 * (indicator + 1) + 2 * Number(braking) + Number(isDark());
    const look = this.mode.scene.looks[flow];
    if (look) this.arts[index] ??= movingCarArt(look, { headlights: isDark(), braking, indicator }, isBack);
    return this.arts[index];
  }

  private greet({ id }: Car, flow: number): void {
    const { scene, store } = this.mode;
    const exit = store.level.flows[flow]?.exit;
    if (!exit || !this.playback.isPlaying || this.greeted.get(flow) === id) return;
    this.greeted.set(flow, id);
    showArrival(scene, centre(exit), scene.looks[flow]);
  }

  /** From 1 down to 0 over the last stretch before the car's flag. A back half goes when its front does. */
  private presence(car: Car, flow: number): number {
    const { exit, outward } = this.mode.store.level.flows[flow] ?? {};
    const out = outward && STEPS[outward];
    const isComingIn = out && Math.cos(car.angle) * out.x + Math.sin(car.angle) * out.y < 0;
    const ahead = car.part === "back" ? 1 : 0;
    const [row, column] = [car.row + ahead * Math.sin(car.angle), car.column + ahead * Math.cos(car.angle)];
    return exit && !isComingIn ? Math.min(1, Math.hypot(row - exit.row, column - exit.column) / 0.5) : 1;
  }
}
