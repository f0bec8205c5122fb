import type { Car, Frame } from "../../backend/frames";
import { clamp } from "../../board/geometry";

/** Frames are fetched in batches: while the page is drawing, each call to Rust costs a whole frame. */
const BATCH = 32;
const BATCHES_AHEAD = 2;
/** After a hitch or a hidden window, playback carries on from where it was. */
const LONGEST_STEP_MS = 250;
const FULL_TURN = 2 * Math.PI;

function blend(from: Car, to: Car | undefined, share: number): Car {
  if (!to || share === 0) return from;
  const turn = to.angle - from.angle;
  // Spelt out, since a spread is many times slower and this runs for each car on each frame.
  return {
    id: from.id,
    part: from.part,
    route: from.route,
    row: from.row + (to.row - from.row) * share,
    column: from.column + (to.column - from.column) * share,
    angle: from.angle + (turn - FULL_TURN * Math.round(turn / FULL_TURN)) * share,
    impatience: from.impatience,
    indicator: from.indicator,
    braking: from.braking,
    upper: from.upper || to.upper,
  };
}

/** A clock over a recorded run. It only chooses what is shown, so no speed can change the result. */
export class Playback {
  /** In ticks, with a fraction. */
  time = 0;
  speed = 1;
  isPlaying = true;
  /** What was last there to show. While a batch is on its way, this stays. */
  frame?: Frame;
  /** All that moves, and those among them that are cars or the fronts of long vehicles. */
  movers: Car[] = [];
  cars: Car[] = [];
  private readonly batches = new Map<number, Frame[]>();
  private isFetching = false;
  /** The least speed, until the run ends or the player takes over. */
  private hurry = 0;
  private lastNow?: number;

  constructor(
    private readonly run: { length: number; ticksPerSecond: number },
    private readonly fetch: (first: number, count: number) => Promise<Frame[]>,
    private readonly changed: () => void,
  ) {}

  get seconds(): number {
    return this.time / this.run.ticksPerSecond;
  }

  get isOver(): boolean {
    return this.time >= this.run.length;
  }

  get isHurrying(): boolean {
    return this.hurry > 0 && this.isPlaying;
  }

  /** Plays on from `time`, at this speed or faster. */
  hurryFrom(time: number, speed: number): void {
    this.seek(time);
    [this.hurry, this.isPlaying] = [speed, true];
  }

  seek(time: number): void {
    this.hurry = 0;
    this.time = clamp(time, 0, this.run.length);
    this.isPlaying = false;
    this.lastNow = undefined;
    this.changed();
  }

  /** Pauses, plays on, or at the end plays again. */
  toggle(): void {
    const shouldPlay = !this.isPlaying;
    this.seek(this.isOver ? 0 : this.time);
    this.isPlaying = shouldPlay;
  }

  /** Moves the clock on to `now`, in milliseconds, and works out where the cars are. */
  advance(now: number, leastSpeed = 0): void {
    if (this.isPlaying && this.batches.has(this.batch())) {
      const elapsed = Math.min(LONGEST_STEP_MS, now - (this.lastNow ?? now));
      this.time = Math.min(
        this.run.length,
        this.time + (elapsed / 1000) * this.run.ticksPerSecond * Math.max(this.speed, this.hurry, leastSpeed),
      );
      this.isPlaying = !this.isOver;
    }
    this.lastNow = now;
    void this.fetchAhead();
    const [frame, next] = this.batches.get(this.batch())?.slice(Math.floor(this.time) % BATCH) ?? [];
    if (!frame) return;
    this.frame = frame;
    this.movers = [];
    const ahead = next?.cars();
    for (const car of frame.cars().values()) this.movers.push(blend(car, ahead?.get(car.id), this.time % 1));
    this.cars = this.movers.filter(({ part }) => part === "front");
  }

  private batch(): number {
    return Math.floor(this.time / BATCH);
  }

  private async fetchAhead(): Promise<void> {
    const wanted = Array.from({ length: BATCHES_AHEAD + 1 }, (_, ahead) => this.batch() + ahead);
    const missing = wanted.find((batch) => batch * BATCH <= this.run.length && !this.batches.has(batch));
    if (this.isFetching || missing === undefined) return;
    this.isFetching = true;
    // One frame more than a batch, so that its last frame has one to move towards.
    const frames = await this.fetch(missing * BATCH, BATCH + 1);
    for (const batch of this.batches.keys()) if (!wanted.includes(batch)) this.batches.delete(batch);
    this.batches.set(missing, frames);
    this.isFetching = false;
    this.changed();
  }
}
