// Every tune of the game: one for each landscape, one for the title and one for parking lots.

import type { Landscape } from "../../backend/generated";
import type { Key } from "./harmony";
import type { InstrumentName } from "./instruments";

export interface Tune extends Key {
  /** Crotchets a minute. */
  tempo: number;
  /** The steps in each beat of a bar. */
  metre: readonly number[];
  /** The share of a step by which every second one is late. */
  swing?: number;
  /** Eight bars, as `readTheme` reads them. */
  theme: string;
  /** The root of each bar's chord, from 1 to 7: under the theme, and in the section that departs from it. */
  chords: string;
  middle: string;
  /** The pad plays each chord's seventh in place of its root. */
  hasSevenths?: boolean;
  /** The broken chord. Each step is a rest, or from 0 to 4 its root, fifth, octave, tenth or twelfth. */
  figure: string;
  instruments: Record<"lead" | "figure" | "pad" | "descant", InstrumentName>;
  /** In decibels. It makes the tunes equally loud. */
  trim: number;
}

export type TuneName = Landscape | "title" | "parking";

export const TUNES: Record<TuneName, Tune> = {
  title: {
    tonic: 60,
    mode: "major",
    tempo: 76,
    metre: [2, 2, 2, 2],
    theme: `
      3 - 5 - 1' - - 2' | 7 - - - 5 - - - | 6 - 1' - 3' - - 2' | 1' - - - 6 - - - |
      4 - 6 - 2' - - 1' | 7 - 5 - 2 - 3 - | 4 - 6 - 1' - 2' - | 1' - - - - - . .`,
    chords: "13642541",
    middle: "64156425",
    figure: "01232121",
    instruments: { lead: "piano", figure: "harp", pad: "strings", descant: "musicBox" },
    trim: 0.9,
  },
  farms: {
    tonic: 67,
    mode: "major",
    tempo: 88,
    metre: [2, 2, 2],
    theme: `
      5, - 1 - 3 - | 4 - - 5 6 - | 5 - 3 - 1 - | 2 - - - . . |
      3 - 6 - - 5 | 4 - - 3 1 - | 2 - 5, - 7, - | 1 - - - . .`,
    chords: "14156451",
    middle: "41264125",
    figure: "012321",
    instruments: { lead: "flute", figure: "guitar", pad: "choir", descant: "kalimba" },
    trim: -0.7,
  },
  hills: {
    tonic: 62,
    mode: "mixolydian",
    tempo: 78,
    metre: [3, 3],
    theme: `
      1 - - 5 - - | 4 - 5 7 - - | 6 - 5 4 - 6 | 5 - - - . . |
      1 - - 5 - 1' | 2' - 1' 7 - 5 | 4 - - 2 - 7, | 1 - - - . .`,
    chords: "17411571",
    middle: "44116277",
    figure: "012342",
    instruments: { lead: "horn", figure: "harp", pad: "strings", descant: "harp" },
    trim: -0.3,
  },
  "old-town": {
    tonic: 69,
    mode: "dorian",
    tempo: 96,
    metre: [2, 2, 2],
    theme: `
      1 - 2 3 5 - | 4 - 3 2 7, - | 3 - 4 5 7 - | 6 - - - 4 - |
      5 - 1' 7 5 - | 3 - 5 4 3 - | 2 - 7, 1 2 - | 1 - - - . .`,
    chords: "17341371",
    middle: "37153745",
    figure: "0.2131",
    instruments: { lead: "lute", figure: "guitar", pad: "organ", descant: "musicBox" },
    trim: -0.7,
  },
  harbour: {
    tonic: 64,
    mode: "minor",
    tempo: 70,
    metre: [3, 3],
    theme: `
      5, - 1 1 - 2 | 3 - - 1 - - | 3 - 5 5 - 4 | 2 - - - . . |
      5 - 5 3 - 1 | 4 - 6 4 - 3 | 2 - 4 2 - 7, | 1 - - - . .`,
    chords: "16371471",
    middle: "63746345",
    figure: "0231.2",
    instruments: { lead: "accordion", figure: "guitar", pad: "choir", descant: "vibraphone" },
    trim: -0.5,
  },
  gardens: {
    tonic: 65,
    mode: "lydian",
    tempo: 72,
    metre: [2, 2, 2],
    theme: `
      3 5 7 - 5 - | 6 - 4 - 2 - | 3 5 1' - 7 - | 6 - - - . . |
      1' 7 6 - 3 - | 7 6 5 - 3 - | 2 - 4 - 6 - | 5 - - - . .`,
    chords: "12126321",
    middle: "63526352",
    figure: "013243",
    instruments: { lead: "musicBox", figure: "harp", pad: "choir", descant: "kalimba" },
    trim: 0,
  },
  city: {
    tonic: 63,
    mode: "major",
    tempo: 92,
    metre: [2, 2, 2, 2],
    swing: 0.28,
    hasSevenths: true,
    theme: `
      . 4 6 1' - - 6 - | 7 - - 5 - - . . | . 3 5 7 - - 5 - | 6 - - 3 - - . . |
      . 4 6 1' 3' - 1' - | 2' - 7 - 5 - 2 - | 3 - - - . 5 6 5 | 3 - - - . . . .`,
    chords: "25364511",
    middle: "43264326",
    figure: "0.13.231",
    instruments: { lead: "vibraphone", figure: "electricPiano", pad: "organ", descant: "piano" },
    trim: 0.3,
  },
  works: {
    tonic: 60,
    mode: "dorian",
    tempo: 102,
    metre: [2, 2, 3],
    theme: `
      1 - 1 - 5 - - | 3 - 2 - 1 - . | 1 - 1 - 6 - - | 5 - 4 - 1 - . |
      3 - 5 - 7 - - | 7 - 4 - 2 - . | 5 - 4 - 2 - 7, | 1 - - - . . .`,
    chords: "11443751",
    middle: "33773344",
    figure: "0212321",
    instruments: { lead: "electricPiano", figure: "marimba", pad: "organ", descant: "vibraphone" },
    trim: -0.2,
  },
  suburb: {
    tonic: 70,
    mode: "major",
    tempo: 84,
    metre: [2, 2, 2, 2],
    swing: 0.12,
    theme: `
      3 - - 2 1 - 5, - | 6, - 1 - 3 - - - | 4 - - 3 1 - 6, - | 2 - - - - - . . |
      5 - - 3 7, - 3 - | 6 - - 5 3 - 1 - | 2 - - 3 2 - 7, - | 1 - - - - - . .`,
    chords: "16453651",
    middle: "45362425",
    figure: "02130312",
    instruments: { lead: "guitar", figure: "piano", pad: "choir", descant: "musicBox" },
    trim: 0.5,
  },
  moor: {
    tonic: 59,
    mode: "minor",
    tempo: 66,
    metre: [2, 2, 2, 2, 2],
    theme: `
      5 - - - - - 4 - 5 - | 1 - - - - - - - . . | 3 - - - - - 4 - 6 - | 4 - - - - - 2 - . . |
      1' - - - - - 7 - 4 - | 6 - - - - - 3 - - - | 2 - - - 5 - - - 7, - | 1 - - - - - - - . .`,
    chords: "11674651",
    middle: "66334475",
    figure: "012.3.421.",
    instruments: { lead: "flute", figure: "piano", pad: "strings", descant: "harp" },
    trim: 0.3,
  },
  seaside: {
    tonic: 68,
    mode: "mixolydian",
    tempo: 98,
    metre: [3, 3, 2],
    theme: `
      3 - - 5 - - 3 5 | 6 - - 4 - - . . | 2 - - 4 - - 2 4 | 6 - - 1 - - . . |
      3 - - 5 - - 1' - | 6 - - 4 - - 2 - | 4 - - 2 - - 7, - | 1 - - - - - . .`,
    chords: "14741271",
    middle: "47162477",
    figure: "0.21.323",
    instruments: { lead: "steelPan", figure: "marimba", pad: "choir", descant: "kalimba" },
    trim: 0.2,
  },
  orchards: {
    tonic: 61,
    mode: "major",
    tempo: 90,
    metre: [3, 3, 3],
    theme: `
      1 - 2 3 - 5 3 - - | 2 - 4 6 - - 4 - - | 1' - 6 4 - 6 1' - 6 | 5 - - - - - . . . |
      6 - 1' 3' - 1' 6 - - | 5 - 7 5 - 3 5 - - | 4 - 6 1' - 6 4 - 2 | 1 - - - - - . . .`,
    chords: "12416341",
    middle: "63426345",
    figure: "0123.24.2",
    instruments: { lead: "kalimba", figure: "lute", pad: "strings", descant: "musicBox" },
    trim: 0.3,
  },
  forest: {
    tonic: 66,
    mode: "dorian",
    tempo: 62,
    metre: [2, 2, 2, 2],
    theme: `
      1 - 5 - - - 4 3 | 5 - - - 7 - - - | 6 - - - 4 - 1 2 | 3 - - - - - . . |
      5 - 2' - - - 1' 7 | 5 - - - 3 - - - | 4 - 6 - 4 - 2 - | 1 - - - - - . .`,
    chords: "13415341",
    middle: "73417345",
    figure: "01324.32",
    instruments: { lead: "harp", figure: "kalimba", pad: "choir", descant: "vibraphone" },
    trim: 1.2,
  },
  parking: {
    tonic: 65,
    mode: "mixolydian",
    tempo: 58,
    metre: [2, 2],
    swing: 0.2,
    theme: `
      1 . 3 . | 5 6 5 . | 2 . 4 . | 6 7 6 . |
      1' . 6 . | 7 . 4 . | 5 4 2 . | 1 - . .`,
    chords: "11224751",
    middle: "44662277",
    figure: "0213",
    instruments: { lead: "marimba", figure: "electricPiano", pad: "choir", descant: "vibraphone" },
    trim: 1.2,
  },
};

export const stepsInBar = ({ metre }: Tune): number => metre.reduce((sum, steps) => sum + steps);

export const stepSeconds = ({ tempo }: Tune): number => 30 / tempo;

/** The step on which each beat falls. */
export function beatsOf({ metre }: Tune): number[] {
  return metre.map((_, beat) => metre.slice(0, beat).reduce((sum, steps) => sum + steps, 0));
}
