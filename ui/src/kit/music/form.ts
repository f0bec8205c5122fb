// The order of a tune's sections, and what becomes of the theme in each.

import { type Chance, chanceFrom, cycle, pick } from "./chance";
import { type Chord, nearestIn, triad } from "./harmony";
import { readTheme, type ThemeNote } from "./notation";
import { beatsOf, type Tune } from "./tunes";

export const SECTION_BARS = 8;

/** The theme is stated, varied, left for other chords and taken up again, and then it rests. */
const FORM = ["theme", "variation", "middle", "variation", "interlude"] as const;

export interface Outline {
  section: (typeof FORM)[number];
  chord: Chord;
  melody: ThemeNote[];
}

type Variation = (notes: ThemeNote[], chord: Chord, chance: Chance) => ThemeNote[];

/** Long notes lead into the next one by a step of the scale. */
const ornamented: Variation = (notes, _, chance) =>
  notes.flatMap((note, index) => {
    const next = notes[index + 1];
    if (!next || note.steps < 2 || chance() < 0.35) return [note];
    const side = Math.sign(note.degree - next.degree) || 1;
    const degree = next.degree + side === note.degree ? next.degree - side : next.degree + side;
    const steps = note.steps - 1;
    return [
      { ...note, steps },
      { step: note.step + steps, steps: 1, degree },
    ];
  });

/** The first note of the bar and perhaps the last, held. */
const simplified: Variation = (notes, chord, chance) => {
  const [first, last] = [notes[0], notes.at(-1)];
  if (!first || !last || first === last) return notes;
  const held = { ...first, degree: nearestIn(chord, first.degree), steps: last.step - first.step };
  return chance() < 0.6 ? [held, last] : [{ ...held, steps: held.steps + last.steps }];
};

/** The line that a second singer would take, on the next note of the chord above. */
const harmonized: Variation = (notes, chord) =>
  notes.map((note) => ({
    ...note,
    degree: note.steps > 1 ? nearestIn(chord, note.degree + 2) : note.degree + 2,
  }));

/** Some long notes come a step late. */
const lingering: Variation = (notes, _, chance) =>
  notes.map((note) =>
    note.steps > 1 && chance() < 0.45 ? { ...note, step: note.step + 1, steps: note.steps - 1 } : note,
  );

const VARIATIONS = [ornamented, ornamented, simplified, harmonized, lingering];

const rootAt = (chords: string, bar: number): number => Number(cycle([...chords], bar)) - 1;

/** A bar of the theme, moved by the shortest way from its own chord to another. */
export function fitted(tune: Tune, bar: number, chord: Chord): ThemeNote[] {
  const move = ((chord[0] - rootAt(tune.chords, bar) + 10) % 7) - 3;
  const beats = beatsOf(tune);
  return cycle(readTheme(tune.theme), bar).map((note) => {
    const isPassing = note.steps === 1 && !beats.includes(note.step);
    return { ...note, degree: isPassing ? note.degree + move : nearestIn(chord, note.degree + move) };
  });
}

/** The chord and the melody of any bar. */
export function outlineOf(tune: Tune, seed: number, bar: number): Outline {
  const count = Math.floor(bar / SECTION_BARS);
  const [section, place] = [cycle(FORM, count), bar % SECTION_BARS];
  const chord = triad(rootAt(section === "middle" ? tune.middle : tune.chords, bar));
  // Each half of a section is treated in one way throughout.
  const half = chanceFrom(seed, count, Math.floor(place / 4));
  const written = cycle(readTheme(tune.theme), bar);
  const melodies = {
    theme: () => written,
    variation: () => pick(half, VARIATIONS)(written, chord, chanceFrom(seed, bar)),
    middle: () => fitted(tune, place % 4 === 3 ? 3 : pick(half, [0, 2, 4]) + (place % 2), chord),
    interlude: () => [],
  };
  return { section, chord, melody: melodies[section]() };
}
