// What each instrument sounds like. Times are in seconds.

/** A sine wave: its frequency as a multiple of the note's, its strength, and the time in which it falls to a third. */
type Overtone = readonly [ratio: number, level: number, decay: number];

export interface Instrument {
  overtones: readonly Overtone[];
  attack: number;
  /** The longest that a note can sound. */
  length: number;
  /** The time in which a note that has ended falls to a third. */
  release: number;
  /** How far the pitch wavers, as a share of the frequency. */
  vibrato?: number;
}

/** Whole multiples of the frequency. The higher ones die sooner, as on a string. */
function string(decay: number, ...levels: number[]): Overtone[] {
  return levels.map((level, index) => [index + 1, level, decay / (1 + 0.6 * index)]);
}

/** Whole multiples of the frequency that last, as in a pipe. */
function pipe(...levels: number[]): Overtone[] {
  return levels.map((level, index) => [index + 1, level, 6]);
}

/** Adds a weaker copy that is out of tune by this share, so that the sound slowly beats. */
function doubled(detuning: number, overtones: Overtone[]): Overtone[] {
  return overtones.flatMap(([ratio, level, decay]): Overtone[] => [
    [ratio * (1 - detuning / 4), level, decay],
    [ratio * (1 + detuning), level * 0.4, decay],
  ]);
}

function struck(length: number, release: number, ...overtones: Overtone[]): Instrument {
  return { overtones, attack: 0.007, length, release };
}

export const INSTRUMENTS = {
  piano: struck(3.5, 0.25, ...doubled(0.001, string(1.3, 1, 0.42, 0.16, 0.09, 0.03))),
  electricPiano: struck(3.5, 0.2, ...string(1.4, 1, 0.22, 0.1), [1.004, 0.15, 1.4], [7, 0.03, 0.09]),
  guitar: struck(2.5, 0.25, ...string(0.9, 1, 0.6, 0.3, 0.1, 0.09, 0.05, 0.02)),
  lute: struck(2, 0.25, ...doubled(0.002, string(0.6, 1, 0.5, 0.28, 0.09, 0.03))),
  harp: struck(3, 0.5, ...string(1, 1, 0.3, 0.12, 0.04)),
  marimba: struck(1.5, 0.3, [1, 1, 0.33], [4, 0.22, 0.08], [9.9, 0.03, 0.025]),
  vibraphone: struck(3.5, 0.35, [1, 1, 1.4], [1.009, 0.2, 1.4], [4, 0.12, 0.35]),
  kalimba: struck(2, 0.4, [1, 1, 0.55], [2, 0.06, 0.2], [5.9, 0.1, 0.05]),
  musicBox: struck(3, 0.6, [1, 1, 0.85], [2, 0.12, 0.5], [3, 0.05, 0.25], [6.27, 0.04, 0.08]),
  steelPan: {
    ...struck(2, 0.3, [1, 1, 0.5], [2.005, 0.6, 0.4], [3, 0.2, 0.25], [4.01, 0.06, 0.15]),
    attack: 0.014,
  },
  bass: { ...struck(3.5, 0.15, ...string(1.5, 1, 0.55, 0.22, 0.08)), attack: 0.02 },
  flute: { overtones: pipe(1, 0.2, 0.08, 0.02), attack: 0.09, length: 4.5, release: 0.09, vibrato: 0.004 },
  horn: {
    overtones: pipe(1, 0.5, 0.22, 0.09, 0.03),
    attack: 0.11,
    length: 3,
    release: 0.11,
    vibrato: 0.0015,
  },
  accordion: {
    overtones: doubled(0.004, pipe(1, 0.3, 0.36, 0.12, 0.1)),
    attack: 0.08,
    length: 3,
    release: 0.09,
  },
  strings: {
    overtones: doubled(0.004, pipe(1, 0.42, 0.22, 0.1, 0.05)),
    attack: 0.8,
    length: 6,
    release: 0.35,
  },
  choir: { overtones: doubled(0.003, pipe(1, 0.25, 0.07)), attack: 0.7, length: 6, release: 0.4 },
  organ: { overtones: doubled(0.0015, pipe(1, 0.45, 0.08, 0.14)), attack: 0.35, length: 6, release: 0.3 },
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
