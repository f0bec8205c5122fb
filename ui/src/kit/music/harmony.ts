// Scales and chords. A pitch is a MIDI number, and a degree counts notes of the scale from 0 at the tonic.

/** The semitones of each degree. */
const MODES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
} as const;

export interface Key {
  /** The pitch from which the theme is counted. */
  tonic: number;
  mode: keyof typeof MODES;
}

/** Degrees: the root, the third or what stands in for it, and the fifth. */
export type Chord = readonly [number, number, number];

export const modulo = (value: number, size: number): number => ((value % size) + size) % size;

export const triad = (root: number): Chord => [root, root + 2, root + 4];

/** The chord on the fifth degree with a fourth for its third. In every mode it asks for the tonic. */
export const SUSPENDED: Chord = [4, 7, 8];

export function pitchOf({ tonic, mode }: Key, degree: number): number {
  return tonic + 12 * Math.floor(degree / 7) + (MODES[mode][modulo(degree, 7)] ?? 0);
}

/** The same note in the octave that starts at `lowest`. */
export const foldAbove = (lowest: number, pitch: number): number => lowest + modulo(pitch - lowest, 12);

export function nearestIn(chord: Chord, degree: number): number {
  const isInChord = (near: number): boolean => chord.some((tone) => modulo(near - tone, 7) === 0);
  return [0, -1, 1, -2, 2].map((move) => degree + move).find(isInChord) ?? degree;
}

/** The degree of the major chord on which a win ends: the tonic, or in a minor mode its relative major. */
export const brightRoot = ({ mode }: Key): number => (MODES[mode][2] === 4 ? 0 : 2);

/** The semitones that bring the effects, which keep to the pentatonic scale of C, into the key. */
export const effectShift = (key: Key): number => foldAbove(-6, pitchOf(key, brightRoot(key)));
