import type { Report } from "../../backend/generated";
import { CALM, EASY, type Mood, moodOf } from "../../kit/music/mood";
import { playEnding, steerMusic } from "../../kit/music/play";
import { alongScale } from "../../kit/sound/effects";
import { play } from "../../kit/sound/play";
import type { Playback } from "../../shared/traffic/playback";

/** The sounds of a run, and its hold on the music. Cars chime as they arrive only while it plays, so the timeline is silent. */
export class RunSounds {
  private arrived = 0;
  private wasPlaying = false;
  private hasEnded = false;

  constructor(
    private readonly playback: Pick<Playback, "frame" | "cars" | "isPlaying" | "isOver">,
    private readonly report: Pick<Report, "failure">,
    closed: AbortSignal,
  ) {
    steerMusic(() => this.mood(), closed);
  }

  /** Call it whenever the player has moved on. */
  refresh(): void {
    const { frame, isPlaying, isOver } = this.playback;
    const arrived = frame?.arrived ?? 0;
    if (isPlaying && this.wasPlaying && arrived > this.arrived)
      play("arrive", { semitones: alongScale(arrived - 1) });
    // The first ending sounds however it was reached, and a later one only if the run played up to it.
    if (isOver && (this.wasPlaying || !this.hasEnded)) playEnding(this.report.failure ? "lost" : "won");
    this.hasEnded ||= isOver;
    [this.arrived, this.wasPlaying] = [arrived, isPlaying];
  }

  private mood(): Mood {
    const { cars, isPlaying, isOver } = this.playback;
    if (isPlaying) return moodOf(cars);
    return isOver && !this.report.failure ? EASY : CALM;
  }
}
