// Sounds the notes of one tune, on a live context or an offline one.

import type { Note, Voice } from "./arrangement";
import type { Composer } from "./composer";
import { INSTRUMENTS, type InstrumentName } from "./instruments";
import type { Mood } from "./mood";
import { synthesize } from "./samples";
import { stepSeconds, type Tune } from "./tunes";

/** Each voice's share of full scale, and its place from left to right. */
const MIX: Record<Voice, { level: number; pan: number }> = {
  lead: { level: 0.05, pan: 0.1 },
  figure: { level: 0.025, pan: -0.35 },
  pad: { level: 0.014, pan: 0 },
  bass: { level: 0.036, pan: 0 },
  descant: { level: 0.013, pan: 0.5 },
};
/** One sample serves so many semitones, played faster or slower. */
const SAMPLE_SPAN = 6;
/** Half the device's rate holds every overtone, and halves the time for which a new sample stops the page. */
const SAMPLE_RATE = 22_050;
/** After so many times its instrument's release, a note can't be heard. */
const RELEASES = 6;
/** Seconds that the audio thread needs to hear of a note in time. */
const NOTICE = 0.05;
/** Notes differ in loudness by up to this share, as a player's do. */
const UNEVENNESS = 0.15;

export class Band {
  private readonly output: GainNode;
  private readonly channels = new Map<Voice, AudioNode>();
  private readonly samples = new Map<string, AudioBuffer>();
  /** A way to end each note that still sounds. */
  private readonly sounding = new Set<(time: number) => void>();
  private count = 0;

  /** `nextAt` is the context's time for the first step. */
  constructor(
    private readonly tune: Tune,
    readonly composer: Composer,
    destination: AudioNode,
    private nextAt: number,
  ) {
    this.output = new GainNode(destination.context, { gain: 10 ** (tune.trim / 20) });
    this.output.connect(destination);
  }

  /** Schedules every step that starts before `time`. After a stall the tune goes on late, and skips nothing. */
  playUntil(time: number, mood: Mood): void {
    this.nextAt = Math.max(this.nextAt, this.output.context.currentTime + NOTICE);
    for (; this.nextAt < time; this.nextAt += stepSeconds(this.tune)) {
      const { notes, isBreak } = this.composer.next(mood);
      if (isBreak) for (const release of this.sounding) release(this.nextAt);
      for (const note of notes) this.sound(note);
    }
  }

  /** Fades out over about so many seconds, and then lets go of its nodes. */
  stop(seconds: number): void {
    const { output } = this;
    output.gain.setTargetAtTime(0, output.context.currentTime + NOTICE, seconds / 4);
    setTimeout(() => output.disconnect(), 2000 * seconds);
  }

  private sound({ voice, pitch, step, steps, force }: Note): void {
    const { tune } = this;
    const { context } = this.output;
    const name = voice === "bass" ? voice : tune.instruments[voice];
    const { release } = INSTRUMENTS[name];
    const start = this.nextAt + step * stepSeconds(tune);
    let end = Infinity;
    const sampled = SAMPLE_SPAN * Math.round(pitch / SAMPLE_SPAN);
    const source = new AudioBufferSourceNode(context, {
      buffer: this.sample(name, sampled),
      playbackRate: 2 ** ((pitch - sampled) / 12),
    });
    const uneven = 1 - UNEVENNESS * Math.abs(Math.sin(this.count++));
    const level = new GainNode(context, { gain: MIX[voice].level * force * uneven });
    const endAt = (time: number): void => {
      if (time >= end) return;
      end = time;
      level.gain.cancelScheduledValues(time).setTargetAtTime(0, time, release);
      source.stop(time + RELEASES * release);
    };
    source.connect(level).connect(this.channel(voice));
    source.start(start);
    endAt(start + steps * stepSeconds(tune));
    this.sounding.add(endAt);
    source.addEventListener("ended", () => {
      this.sounding.delete(endAt);
      level.disconnect();
    });
  }

  private channel(voice: Voice): AudioNode {
    let channel = this.channels.get(voice);
    if (!channel) {
      channel = new StereoPannerNode(this.output.context, { pan: MIX[voice].pan });
      channel.connect(this.output);
      this.channels.set(voice, channel);
    }
    return channel;
  }

  private sample(name: InstrumentName, pitch: number): AudioBuffer {
    let buffer = this.samples.get(`${name} ${pitch}`);
    if (!buffer) {
      buffer = new AudioBuffer({ sampleRate: SAMPLE_RATE, length: INSTRUMENTS[name].length * SAMPLE_RATE });
      synthesize(buffer.getChannelData(0), SAMPLE_RATE, INSTRUMENTS[name], pitch);
      this.samples.set(`${name} ${pitch}`, buffer);
    }
    return buffer;
  }
}
