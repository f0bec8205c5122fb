// Which voices play what in a bar, given the mood.

import { chanceFrom, cycle } from "./chance";
import { fitted, type Outline, outlineOf } from "./form";
import { brightRoot, type Chord, foldAbove, nearestIn, pitchOf, SUSPENDED, triad } from "./harmony";
import type { Ending } from "./mood";
import type { ThemeNote } from "./notation";
import { beatsOf, stepsInBar, type Tune } from "./tunes";

export type Voice = "bass" | keyof Tune["instruments"];

export interface Note {
  voice: Voice;
  pitch: number;
  /** From the start of its bar. */
  step: number;
  steps: number;
  /** From 0 to 1. */
  force: number;
}

/** The lowest pitch of each voice that plays chords. Keeping to one octave makes the pad move by small steps. */
const LOWEST = { bass: 38, figure: 48, pad: 53, descant: 74 };
/** The fullness at which each part comes in. */
const ENTRY = { bass: 0.15, beats: 0.2, melody: 0.25, offBeats: 0.45, walkingBass: 0.55, descant: 0.7 };

function note(
  tune: Tune,
  voice: keyof typeof LOWEST,
  degree: number,
  step: number,
  steps: number,
  force: number,
): Note {
  return { voice, pitch: foldAbove(LOWEST[voice], pitchOf(tune, degree)), step, steps, force };
}

function pad(tune: Tune, degrees: readonly number[], force: number): Note[] {
  return degrees.map((degree) => note(tune, "pad", degree, 0, stepsInBar(tune), force));
}

function lead(tune: Tune, melody: ThemeNote[], force: number): Note[] {
  return melody.map(({ degree, step, steps }) => ({
    voice: "lead",
    pitch: pitchOf(tune, degree),
    step,
    steps,
    force: steps > 1 ? force : 0.8 * force,
  }));
}

/** A note of the chord, spread as `Tune.figure` counts it. It rings for up to `steps`, and ends with the bar. */
function broken(
  tune: Tune,
  [root, third, fifth]: Chord,
  rung: number,
  step: number,
  steps: number,
  force: number,
): Note {
  const bottom = note(tune, "figure", root, step, Math.min(steps, stepsInBar(tune) - step), force);
  const degree = cycle([root, fifth, root + 7, third + 7, fifth + 7], rung);
  return { ...bottom, pitch: bottom.pitch + pitchOf(tune, degree) - pitchOf(tune, root) };
}

function figure(tune: Tune, chord: Chord, sounds: (step: number, isBeat: boolean) => boolean): Note[] {
  const beats = beatsOf(tune);
  return [...tune.figure].flatMap((rung, step) => {
    const isBeat = beats.includes(step);
    return rung !== "." && sounds(step, isBeat)
      ? [broken(tune, chord, Number(rung), step, 3, isBeat ? 1 : 0.7)]
      : [];
  });
}

function bass(tune: Tune, [root, , fifth]: Chord, fullness: number): Note[] {
  const [steps, turn] = [stepsInBar(tune), cycle(beatsOf(tune), Math.ceil(tune.metre.length / 2))];
  if (fullness < ENTRY.bass) return [];
  if (fullness < ENTRY.walkingBass) return [note(tune, "bass", root, 0, steps, 0.8)];
  return [note(tune, "bass", root, 0, turn, 1), note(tune, "bass", fifth, turn, steps - turn, 0.7)];
}

/** High notes of the chord, off the beat and where the melody starts none. */
function descant(tune: Tune, { chord, melody }: Outline, bar: number): Note[] {
  const beats = beatsOf(tune).map((step) => step + 1);
  const gaps = beats.filter((step) => melody.every((sung) => sung.step !== step)).slice(-2);
  return gaps.map((step, index) =>
    note(tune, "descant", cycle(chord, bar - index), step, 1, 1 - 0.25 * index),
  );
}

/** A bar in which the music goes its way. `fullness`, from 0 to 1, brings in one part after another. */
export function flowingBar(tune: Tune, seed: number, bar: number, fullness: number): Note[] {
  const outline = outlineOf(tune, seed, bar);
  const { section, chord, melody } = outline;
  // While the player thinks, the theme is whole only when it is stated. Elsewhere it rests for two bars in four.
  const sings = fullness >= ENTRY.melody || section === "theme" || bar % 4 < 2;
  const sung = sings ? melody : [];
  const sounds = (step: number, isBeat: boolean): boolean => {
    const luck = chanceFrom(seed, bar, step)();
    if (!isBeat) return fullness >= ENTRY.offBeats + 0.3 * luck;
    return fullness >= ENTRY.beats || step === 0 || (sung.length === 0 && luck < 0.55);
  };
  return [
    ...pad(tune, tune.hasSevenths ? triad(chord[1]) : chord, 1),
    ...lead(tune, sung, 0.8 + 0.2 * fullness),
    ...figure(tune, chord, sounds),
    ...bass(tune, chord, fullness),
    ...(fullness >= ENTRY.descant ? descant(tune, outline, bar) : []),
  ];
}

/** A bar in which the harmony waits: one note repeats, and the theme starts and breaks off. */
export function waitingBar(tune: Tune, bar: number): Note[] {
  const opening = fitted(tune, 0, SUSPENDED).slice(0, bar % 2 === 0 ? 2 : 0);
  const stuck = opening.map((sung) => ({ ...sung, degree: nearestIn(SUSPENDED, sung.degree) }));
  return [
    ...pad(tune, SUSPENDED, 1),
    ...lead(tune, stuck, 0.65),
    ...beatsOf(tune).map((step) => broken(tune, SUSPENDED, 1, step, 1, step === 0 ? 0.8 : 0.55)),
    note(tune, "bass", SUSPENDED[0], 0, stepsInBar(tune), 0.7),
  ];
}

/** The bar that ends a run. A win climbs a major chord, and a loss is left on the suspended one. */
export function endingBar(tune: Tune, ending: Ending): Note[] {
  const steps = stepsInBar(tune);
  if (ending === "lost")
    return [...pad(tune, SUSPENDED, 0.8), note(tune, "bass", SUSPENDED[0], 0, steps, 0.6)];
  const root = brightRoot(tune);
  const chord = triad(root);
  const rise = [
    { degree: root + 4, step: 0, steps: 1 },
    { degree: root + 7, step: 1, steps: steps - 1 },
  ];
  return [
    ...pad(tune, chord, 1),
    ...lead(tune, rise, 0.9),
    ...[0, 1, 2, 3, 4].map((rung) => broken(tune, chord, rung, rung / 2, steps, 0.75)),
    note(tune, "bass", root, 0, steps, 1),
    note(tune, "descant", root + 2, 3, steps - 3, 1),
  ];
}
