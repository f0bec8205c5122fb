import type { LotView, VehicleView } from "../../backend/generated";
import { paintStamps } from "../../board/art/painter";
import type { Brush } from "../../board/art/pen";
import { confetti } from "../../board/effects";
import { angleOf, type Box, clamp, STEPS } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { BoardScene } from "../../board/scene";
import type { Sprites } from "../../board/sprites";
import type { Stage } from "../../board/stage";
import { prefersStillness } from "../../kit/appearance";
import { BARRIER, bayArt, HINT_ARROW, HINT_COLOR, haloArt, REACH } from "../../shared/parking/art/marks";
import {
  along,
  boxOf,
  directionOf,
  gateOf,
  LAND_IN_VIEW,
  middleOf,
  offsetOf,
} from "../../shared/parking/geometry";
import { Glide } from "./glide";

/** A vehicle, and an offset for it. */
export interface Placing {
  vehicle: number;
  to: number;
}

export interface Marks {
  hovered?: number;
  selected?: number;
  /** Where the dragged vehicle would stop if it were let go. */
  landing?: Placing;
  hint?: Placing;
}

/** The winner gathers speed at this many cells a second, each second. */
const ACCELERATION = 11;
const DRIVE_OUT_MS = 2600;
/** A hint's arrows beckon for this long, and then let the stage sleep. */
const BECKON_MS = 2400;

/** Some land, and room for the road where it leaves at the top or the bottom. */
function contentOf(lot: LotView): Box {
  const { left, top, right, bottom } = boxOf(lot, 0.2);
  const room = (side: string): number => (lot.exit.side === side ? 1.7 : LAND_IN_VIEW.above);
  const beside = LAND_IN_VIEW.beside;
  return {
    left: left - beside,
    top: top - room("top"),
    right: right + beside,
    bottom: bottom + room("bottom"),
  };
}

function turnOf(vehicle: VehicleView): { angle: number } {
  return { angle: angleOf(directionOf(vehicle, 1)) };
}

/** Draws a lot. It is told where the vehicles are, and animates their way there. */
export class LotScene extends BoardScene {
  private readonly glides: Glide[];
  readonly marks: Marks = {};
  private hintedAt = 0;
  /** When the winner starts to drive out. */
  private departure?: number;

  constructor(
    stage: Stage,
    private lot: LotView,
  ) {
    super(stage, contentOf(lot));
    this.glides = lot.vehicles.map((vehicle) => new Glide(offsetOf(vehicle)));
  }

  /** Sends every vehicle to its place, but for those in `elsewhere`. `pace` stretches the time they take. */
  showLot(lot: LotView, elsewhere: Placing[] = [], pace = 1): void {
    const now = performance.now();
    const runner = lot.vehicles.findIndex(({ target }) => target);
    this.lot = lot;
    lot.vehicles.forEach((vehicle, index) => {
      const to = elsewhere.findLast((placing) => placing.vehicle === index)?.to ?? offsetOf(vehicle);
      this.glides[index]?.head(to, now, prefersStillness() ? 0 : pace);
    });
    if (!lot.won) this.departure = undefined;
    else if (this.departure === undefined) {
      this.departure = Math.max(now, this.glides[runner]?.arrival ?? 0);
      const colors = lot.vehicles.map(({ color }) => color);
      this.play(confetti(gateOf(lot).at, colors), this.departure - now);
    }
    this.redraw();
  }

  /** Puts a vehicle somewhere at once, as a hand does. */
  hold({ vehicle, to }: Placing): void {
    this.glides[vehicle]?.head(to, performance.now(), 0);
    this.redraw();
  }

  bump(vehicle: number, sign: number): void {
    this.glides[vehicle]?.bump(sign, performance.now());
    this.redraw();
  }

  showMarks(marks: Marks): void {
    if (marks.hint) this.hintedAt = performance.now();
    Object.assign(this.marks, marks);
    this.redraw();
  }

  protected paintGround(brush: Brush): void {
    paintStamps(brush, [this.lot.picture.stamps], () => 1);
  }

  protected placeSprites(sprites: Sprites, now: number): void {
    const { lot } = this;
    const offsets = lot.vehicles.map((vehicle, index) => {
      const shown = this.glides[index]?.at(now) ?? 0;
      return vehicle.target
        ? shown + along(vehicle, STEPS[gateOf(lot).outward]) * this.drivenOut(now)
        : shown;
    });
    if (!lot.won) this.placeMarks(sprites, offsets);
    lot.vehicles.forEach((vehicle, index) => {
      const sprite = lot.picture.vehicles[index];
      if (sprite) sprites.putSprite(sprite, middleOf(vehicle, offsets[index]));
    });
    this.placeBarrier(sprites, offsets);
    this.placeHintArrows(sprites, now);

    const ends = [
      (this.departure ?? -Infinity) + DRIVE_OUT_MS,
      this.marks.hint ? this.hintedAt + BECKON_MS : 0,
    ];
    if (now < Math.max(...ends, ...this.glides.map(({ arrival }) => arrival))) this.redraw();
  }

  private drivenOut(now: number): number {
    if (this.departure === undefined) return 0;
    const time = Math.max(0, now - this.departure);
    return time >= DRIVE_OUT_MS || prefersStillness() ? 1000 : (ACCELERATION / 2) * (time / 1000) ** 2;
  }

  private placeMarks(sprites: Sprites, offsets: number[]): void {
    const { hovered, selected, landing, hint } = this.marks;
    const bay = (placing: Placing | undefined, color: string): void => {
      const vehicle = placing && this.lot.vehicles[placing.vehicle];
      if (vehicle) sprites.put(bayArt(vehicle.length, color), middleOf(vehicle, placing.to), turnOf(vehicle));
    };
    bay(landing, PALETTE.white);
    bay(hint, HINT_COLOR);
    this.lot.vehicles.forEach((vehicle, index) => {
      if (index !== selected && index !== hovered && index !== hint?.vehicle) return;
      const isHinted = index === hint?.vehicle;
      const [alpha, half] = [isHinted || index === selected ? 1 : 0.35, (vehicle.length - 1) / 2];
      for (let by = vehicle.least; index === selected && !isHinted && by <= vehicle.most; by++) {
        if (by !== 0)
          sprites.put(REACH, middleOf(vehicle, offsetOf(vehicle) + by + Math.sign(by) * half), {
            alpha: 0.8,
          });
      }
      const halo = haloArt(vehicle.length, isHinted ? HINT_COLOR : PALETTE.white);
      sprites.put(halo, middleOf(vehicle, offsets[index]), { ...turnOf(vehicle), alpha });
    });
  }

  /** An arrow on each cell that the hinted vehicle is to drive into. */
  private placeHintArrows(sprites: Sprites, now: number): void {
    const { hint } = this.marks;
    const vehicle = hint && this.lot.vehicles[hint.vehicle];
    if (!vehicle) return;
    const from = this.glides[hint.vehicle]?.at(now) ?? 0;
    const sign = Math.sign(hint.to - from);
    const time = prefersStillness() ? 0 : Math.min(1, (now - this.hintedAt) / BECKON_MS);
    const ahead = (vehicle.length - 1) / 2 + 0.12 * Math.sin(6 * Math.PI * time);
    for (let back = 0; back < Math.abs(hint.to - from) - 0.5; back++) {
      const angle = angleOf(directionOf(vehicle, sign));
      sprites.put(HINT_ARROW, middleOf(vehicle, hint.to + sign * (ahead - back)), { angle });
    }
  }

  /** The boom swings open as the target comes up to it, and for nobody else. */
  private placeBarrier(sprites: Sprites, offsets: number[]): void {
    const { at, outward } = gateOf(this.lot);
    const openings = this.lot.vehicles.map((vehicle, index) => {
      const sign = along(vehicle, STEPS[outward]);
      const gap = sign * (along(vehicle, at) - along(vehicle, middleOf(vehicle, offsets[index])));
      return vehicle.target && sign !== 0 ? clamp(1 - (gap - vehicle.length / 2), 0, 1) : 0;
    });
    const {
      hinge: [x, y],
      angle,
    } = this.lot.picture.barrier;
    sprites.put(BARRIER, { x, y }, { angle: angle + (Math.PI / 2) * Math.max(0, ...openings) });
  }
}
