import type { Car } from "../../backend/frames";
import type { CarId, RunView } from "../../backend/generated";
import { type Art, circle, strokePath } from "../../board/art/pen";
import { stencilArt } from "../../board/art/stencils";
import { centre, isNear } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Sprites } from "../../board/sprites";
import { prefersStillness } from "../../kit/appearance";
import { showArrival } from "../../shared/traffic/animations";
import { patienceArt } from "../../shared/traffic/art/patience";
import { gridBox } from "../../shared/traffic/layout";
import type { Mode } from "../../shared/traffic/mode";
import { MovingCars } from "../../shared/traffic/moving-cars";
import type { Playback } from "../../shared/traffic/playback";

/** A car that is merely slowing down for the gate shows no dial. */
const NOTICED = 0.1;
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

/** The cars of a run that the player watches, with their badges. */
export class Cars extends MovingCars {
  /** The car that the player has clicked, and the one that it waits for. */
  selected?: CarId;
  awaited?: CarId;
  private endedAt?: number;
  /** No car has come into sight yet. */
  private isOpening = true;
  /** For each flow, the last car that was seen to reach the flag. */
  private readonly greeted = new Map<number, CarId>();

  constructor(
    private readonly mode: Mode,
    private readonly run: RunView,
    playback: Playback,
    private readonly advanced: () => void,
  ) {
    super(mode.scene, mode.store, playback);
  }

  advance(now: number): void {
    this.isOpening &&= !this.playback.movers.some((car) => this.isInSight(car));
    this.playback.advance(now, this.isOpening ? OPENING_SPEED : 0);
    this.endedAt = this.playback.isOver ? (this.endedAt ?? now) : undefined;
    if (this.playback.isPlaying) this.mode.scene.redraw();
    this.advanced();
  }

  override placeBadges(sprites: Sprites, now: number): void {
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

  protected override arrive({ id }: Car, flow: number): void {
    const { scene, store } = this.mode;
    const exit = store.level.flows[flow]?.exit;
    if (!exit || !this.playback.isPlaying || this.greeted.get(flow) === id) return;
    this.greeted.set(flow, id);
    showArrival(scene, centre(exit), scene.looks[flow]);
  }
}
