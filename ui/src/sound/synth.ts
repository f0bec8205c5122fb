// Turns notes into sound, on a live audio context or an offline one.

/** One tone that is struck and dies away. Times are in seconds. */
export interface Note {
  /** In semitones from the C above middle C. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** From the start of the effect. */
  at?: number;
  length: number;
  /** The peak, as a share of full scale. */
  level: number;
  /** A tone that swells for this long is blown rather than struck. */
  swell?: number;
  wave?: "sine" | "triangle";
}

const HIGH_C_HZ = 523.25;
/** A tone that starts or stops more suddenly than this clicks. */
const EDGE = 0.005;
/** What is left of a note's level when it is cut off. */
const TAIL = 0.02;

const hertz = (pitch: number): number => HIGH_C_HZ * 2 ** (pitch / 12);

export function lengthOf(notes: readonly Note[]): number {
  return Math.max(...notes.map(({ at = 0, length }) => at + length));
}

/** Plays the notes from the context's time `start`, raised by `semitones` and scaled by `loudness`. */
export function strike(
  output: AudioNode,
  notes: readonly Note[],
  start: number,
  { semitones = 0, loudness = 1 } = {},
): void {
  for (const { pitch, to, at = 0, length, level, swell = EDGE, wave = "sine" } of notes) {
    const [from, until] = [start + at, start + at + length];
    const tone = new OscillatorNode(output.context, { type: wave, frequency: hertz(pitch + semitones) });
    if (to !== undefined) {
      tone.frequency.setValueAtTime(hertz(pitch + semitones), from);
      tone.frequency.exponentialRampToValueAtTime(hertz(to + semitones), until);
    }
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(level * loudness, from + swell)
      .exponentialRampToValueAtTime(level * loudness * TAIL, until - EDGE)
      .linearRampToValueAtTime(0, until);
    tone.connect(envelope).connect(output);
    tone.addEventListener("ended", () => envelope.disconnect());
    tone.start(from);
    tone.stop(until);
  }
}
