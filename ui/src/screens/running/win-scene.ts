import type { Frame } from "../../backend/frames";
import type { Lamp, RunView } from "../../backend/generated";
import { centre, clamp, isNear } from "../../board/geometry";
import type { Sprites } from "../../board/sprites";
import { prefersStillness } from "../../kit/appearance";
import { gridBox } from "../../shared/traffic/layout";
import type { Mode } from "../../shared/traffic/mode";
import { Playback } from "../../shared/traffic/playback";
import type { Traffic } from "../../shared/traffic/scene";
import { Cars } from "./cars";
import { type Clip, planScene, type Sample } from "./scene-plan";

const SAMPLES = 24;
/** A queue is less of a sight than cars that drive. */
const BRAKING_WORTH = 0.3;
const FADE_SECONDS = 1.2;
/** The scene slows to a halt over this much of the run, which takes twice as long. */
const SLOWING_SECONDS = 1.5;
const SLOWEST = 0.08;

interface Showing {
  /** When the scene began, in milliseconds. */
  since: number;
  /** Those that are left, once they are known. */
  clips: Clip[];
  /** In ticks. */
  played: number;
}

/**
 * A won run's traffic. While the run stands at its end, where the town is empty, busy parts of it play again by a
 * clock of their own. That comes to rest, so an idle window draws nothing.
 */
export class WinScene implements Traffic {
  private readonly replay: Playback;
  private readonly replayed: Cars;
  private plan?: Promise<Clip[]>;
  private showing?: Showing;
  /** From 0 to 1: what is left of the run's last frame, such as a train, and how much shows of the replay. */
  private opacity = { run: 1, replay: 0 };

  constructor(
    private readonly mode: Mode,
    private readonly run: RunView,
    private readonly playback: Playback,
    private readonly cars: Traffic,
    private readonly fetch: (first: number, count: number) => Promise<Frame[]>,
  ) {
    this.replay = new Playback(run, fetch, () => mode.scene.redraw());
    this.replayed = new Cars(mode, run, this.replay, () => {});
  }

  /** The clock of the cars that are on the board. */
  get shown(): Playback {
    return this.opacity.replay > 0 ? this.replay : this.playback;
  }

  advance(now: number): void {
    this.cars.advance(now);
    if (!this.playback.isOver) this.showing = undefined;
    else if (!this.showing) void this.begin(now);
    this.opacity = { run: 1, replay: 0 };
    if (!this.showing) return;
    const { since, clips } = this.showing;
    this.opacity = {
      run: prefersStillness() ? 0 : Math.max(0, 1 - (now - since) / (1000 * FADE_SECONDS)),
      replay: prefersStillness() ? this.rest(clips, now) : this.playOn(this.showing, now),
    };
    if (this.opacity.run > 0 || (clips.length > 0 && this.replay.isPlaying)) this.mode.scene.redraw();
  }

  /** It runs on from the end without a jump, so that the scenery does too. */
  seconds(): number {
    return this.cars.seconds() + (this.showing?.played ?? 0) / this.run.ticksPerSecond;
  }

  placeCars(sprites: Sprites, deck: "lower" | "upper"): void {
    sprites.faded(this.opacity.run, () => this.cars.placeCars(sprites, deck));
    sprites.faded(this.opacity.replay, () => this.replayed.placeCars(sprites, deck));
  }

  lamps(): Lamp[] | undefined {
    // Between two clips the lights keep to the replay, or they would flicker.
    return (this.showing?.clips.length ? this.replay.frame?.lamps : undefined) ?? this.cars.lamps();
  }

  placeBadges(sprites: Sprites, now: number): void {
    if (!this.showing) this.cars.placeBadges(sprites, now);
  }

  private async begin(now: number): Promise<void> {
    const clips: Clip[] = [];
    this.showing = { since: now, clips, played: 0 };
    this.plan ??= this.sample().then((samples) => planScene(samples, this.run));
    clips.push(...(await this.plan));
    if (this.showing?.clips === clips && clips[0] && !this.mode.closed.aborted) this.cue(clips[0]);
  }

  private sample(): Promise<Sample[]> {
    const town = gridBox(this.mode.store.level);
    const samples = Array.from({ length: SAMPLES }, async (_, index) => {
      const tick = Math.floor((this.run.length * (index + 0.5)) / SAMPLES);
      const [frame] = await this.fetch(tick, 1);
      const traffic = [...(frame?.cars().values() ?? [])]
        .filter((car) => car.part === "front" && isNear(town, centre(car), 0))
        .reduce((sum, { braking }) => sum + (braking ? BRAKING_WORTH : 1), 0);
      return { tick, traffic };
    });
    return Promise.all(samples);
  }

  private cue({ from }: Clip): void {
    this.replay.seek(from);
    this.replay.isPlaying = true;
  }

  /** Moves the replay on, and returns its opacity. It fades wherever it jumps. */
  private playOn(showing: Showing, now: number): number {
    const [{ replay }, { clips }] = [this, showing];
    const [clip, next] = clips;
    if (!clip) return 0;
    const secondsTo = (tick: number): number => Math.abs(tick - replay.time) / this.run.ticksPerSecond;
    replay.speed = next ? 1 : clamp(Math.sqrt(secondsTo(clip.to) / SLOWING_SECONDS), SLOWEST, 1);
    const before = replay.time;
    replay.advance(now);
    showing.played += replay.time - before;
    if (replay.time < clip.to)
      return Math.min(1, secondsTo(clip.from) / FADE_SECONDS, next ? secondsTo(clip.to) / FADE_SECONDS : 1);
    if (!next) return this.rest(clips, now);
    clips.shift();
    this.cue(next);
    return 0;
  }

  /** Stands at the end of the last clip, and returns the replay's opacity. */
  private rest(clips: Clip[], now: number): number {
    clips.splice(0, clips.length - 1);
    const [clip] = clips;
    if (!clip) return 0;
    if (this.replay.time !== clip.to || this.replay.isPlaying) this.replay.seek(clip.to);
    this.replay.advance(now);
    return 1;
  }
}
