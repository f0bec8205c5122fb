import { musicGain } from "../sound/volume";
import { onChange } from "../state";
import { Band } from "./band";
import { Composer } from "./composer";
import type { Ending, Mood } from "./mood";
import { withReverb } from "./reverb";
import { TUNES, type TuneName } from "./tunes";

/** Notes are scheduled so many seconds ahead, which a busy page may take to come back. */
const AHEAD = 0.7;
/** Seconds in which a tune fades. The next comes in halfway, so that two keys are never loud together. */
const CROSS_FADE = 2;
/** Seconds in which the music fades when it is turned off. */
const STOP_FADE = 0.2;

/** Each start of the game has variations of its own. */
const seed = Math.floor(Math.random() * 2 ** 31);
/** A tune that is heard again goes on from here, so that its opening doesn't wear thin. */
const resumeBars = new Map<TuneName, number>();

/** The music on the sound device, at the player's volume, from when it is turned on until it is turned off. */
export class Player {
  private readonly master: GainNode;
  private readonly input: AudioNode;
  private readonly stopped = new AbortController();
  private playing?: { name: TuneName; band: Band };

  constructor(private readonly context: BaseAudioContext) {
    this.master = new GainNode(context, { gain: musicGain() });
    this.master.connect(context.destination);
    this.input = withReverb(this.master);
    onChange(musicGain, (level) => this.fadeTo(level), this.stopped.signal);
  }

  /** To be called a few times a second. */
  play(name: TuneName, mood: Mood): void {
    const now = this.context.currentTime;
    if (this.playing?.name !== name) {
      const start = this.playing ? now + CROSS_FADE / 2 : now;
      this.leaveTune(CROSS_FADE);
      const composer = new Composer(TUNES[name], seed, resumeBars.get(name));
      this.playing = { name, band: new Band(TUNES[name], composer, this.input, start) };
    }
    this.playing.band.playUntil(now + AHEAD, mood);
  }

  end(ending: Ending): void {
    this.playing?.band.composer.end(ending);
  }

  stop(): void {
    this.stopped.abort();
    this.leaveTune(STOP_FADE);
    this.fadeTo(0);
    setTimeout(() => this.master.disconnect(), 2000 * STOP_FADE);
  }

  private fadeTo(level: number): void {
    this.master.gain.setTargetAtTime(level, this.context.currentTime, STOP_FADE / 4);
  }

  private leaveTune(seconds: number): void {
    if (!this.playing) return;
    const { name, band } = this.playing;
    resumeBars.set(name, band.composer.nextSection);
    band.stop(seconds);
  }
}
