// Turns notes into sound. It is rendered ahead, since a note that a busy page schedules too late starts with a click.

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

/** Samples a second. */
export const RATE = 44_100;
const HIGH_C_HZ = 523.25;
/** A tone that starts or stops more suddenly than this clicks. */
const EDGE = 0.005;
/** What is left of a note's level when it is cut off. */
const TAIL = 0.02;

const hertz = (pitch: number): number => HIGH_C_HZ * 2 ** (pitch / 12);

export async function render(notes: Note[]): Promise<AudioBuffer> {
  const seconds = Math.max(...notes.map(({ at = 0, length }) => at + length));
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  for (const { pitch, to = pitch, at = 0, length, level, swell = EDGE, wave = "sine" } of notes) {
    const end = at + length;
    const tone = new OscillatorNode(context, { type: wave, frequency: hertz(pitch) });
    tone.frequency.setValueAtTime(hertz(pitch), at).exponentialRampToValueAtTime(hertz(to), end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(level, at + swell)
      .exponentialRampToValueAtTime(level * TAIL, end - EDGE)
      .linearRampToValueAtTime(0, end);
    tone.connect(envelope).connect(context.destination);
    tone.start(at);
  }
  return context.startRendering();
}
