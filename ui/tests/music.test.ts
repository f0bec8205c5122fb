import { describe, expect, test } from "vitest";
import { endingBar, flowingBar, type Note, waitingBar } from "../src/kit/music/arrangement";
import { Composer } from "../src/kit/music/composer";
import { outlineOf } from "../src/kit/music/form";
import { effectShift, modulo, pitchOf } from "../src/kit/music/harmony";
import { INSTRUMENTS } from "../src/kit/music/instruments";
import { CALM, type Mood, moodOf } from "../src/kit/music/mood";
import { readTheme } from "../src/kit/music/notation";
import { Requests } from "../src/kit/music/requests";
import { synthesize } from "../src/kit/music/samples";
import { stepsInBar, TUNES } from "../src/kit/music/tunes";
import { alongScale, EFFECTS } from "../src/kit/sound/effects";

const FLOWING = { flow: 1, strain: 0 };
const JAMMED = { flow: 0.3, strain: 1 };

const count = (length: number) => Array.from({ length }, (_, index) => index);
const classes = (pitches: number[]) => new Set(pitches.map((pitch) => modulo(pitch, 12)));
const classesOf = (notes: Note[]) => classes(notes.map(({ pitch }) => pitch));

test("a theme is read into degrees, steps and lengths", () => {
  expect(readTheme("5, - . 1' | 3 - - -")).toEqual([
    [
      { step: 0, steps: 2, degree: -3 },
      { step: 3, steps: 1, degree: 7 },
    ],
    [{ step: 0, steps: 4, degree: 2 }],
  ]);
});

test("no two tunes share a key, a theme, chords or instruments", () => {
  const tunes = Object.values(TUNES);
  for (const traits of [
    tunes.map(({ tonic, mode }) => `${tonic % 12} ${mode}`),
    tunes.map(({ theme }) => theme),
    tunes.map(({ chords }) => chords),
    tunes.map(({ instruments }) => `${instruments.lead} ${instruments.figure}`),
  ])
    expect(new Set(traits).size).toBe(tunes.length);
});

describe.each(Object.entries(TUNES))("%s", (_, tune) => {
  const steps = stepsInBar(tune);
  const scale = classes(count(7).map((degree) => pitchOf(tune, degree)));
  const perform = (composer: Composer, mood: Mood, bars: number) =>
    count(bars * steps).flatMap(() => composer.next(mood).notes);

  test("is written in whole bars", () => {
    const bar = new RegExp(`^(\\s*([1-7][',]?|[-.])){${steps}}\\s*$`);
    expect(tune.theme.split("|")).toEqual(count(8).map(() => expect.stringMatching(bar)));
    expect(tune.chords + tune.middle).toMatch(/^[1-7]{16}$/);
    expect(tune.figure).toMatch(new RegExp(`^[0-4.]{${steps}}$`));
  });

  test("has no diminished chord, and holds no note a semitone above its chord", () => {
    for (const bar of count(400)) {
      const { chord, melody } = outlineOf(tune, 1, bar);
      expect(pitchOf(tune, chord[2]) - pitchOf(tune, chord[0])).toBe(7);
      const harsh = classes(chord.map((degree) => pitchOf(tune, degree) + 1));
      const held = melody.filter(({ steps, degree }) => steps > 2 && harsh.has(pitchOf(tune, degree) % 12));
      expect(held, `bar ${bar}`).toEqual([]);
    }
  });

  test("keeps to its key, its bars and a gentle range, and so do the effects of a run", () => {
    const notes = [
      ...count(200).flatMap((bar) => flowingBar(tune, 2, bar, 1)),
      ...waitingBar(tune, 0),
      ...endingBar(tune, "won"),
      ...endingBar(tune, "lost"),
    ];
    expect(classesOf(notes)).toEqual(scale);
    const isStray = (note: Note) =>
      note.pitch < 38 || note.pitch > 88 || note.steps < 1 || note.step + note.steps > steps;
    expect(notes.filter(isStray)).toEqual([]);
    // The faint notes of an effect are the overtones of its bells.
    const effects = [...EFFECTS.win.notes, ...EFFECTS.lose.notes]
      .filter(({ level }) => level > 0.05)
      .map(({ pitch }) => pitch);
    const heard = classes(
      [...count(10).map(alongScale), ...effects].map((pitch) => pitch + effectShift(tune)),
    );
    expect([...heard].filter((pitch) => !scale.has(pitch))).toEqual([]);
  });

  test("varies with its seed and over time, and with nothing else", () => {
    const melody = (seed: number, first: number) =>
      count(40).map((bar) => outlineOf(tune, seed, first + bar).melody);
    expect(melody(1, 0)).toEqual(melody(1, 0));
    expect(melody(1, 0)).not.toEqual(melody(2, 0));
    expect(melody(1, 0)).not.toEqual(melody(1, 40));
  });

  test("fills out with the flow, waits in a jam and goes on after it", () => {
    const [calm, flowing, jammed] = [CALM, FLOWING, JAMMED].map((mood) =>
      perform(new Composer(tune, 1), mood, 40),
    );
    expect(new Set(calm.map(({ voice }) => voice)).size).toBe(3);
    expect(new Set(flowing.map(({ voice }) => voice)).size).toBe(5);
    expect(Math.max(calm.length, jammed.length)).toBeLessThan(0.7 * flowing.length);
    expect(classesOf(jammed)).toEqual(classes([7, 0, 2].map((above) => tune.tonic + above)));

    const composer = new Composer(tune, 1);
    perform(composer, JAMMED, 4);
    expect(classesOf(perform(composer, FLOWING, 8)).size).toBeGreaterThan(5);
  });

  test("breaks off for a win, on the major chord that the effect plays", () => {
    const composer = new Composer(tune, 1);
    composer.next(JAMMED);
    composer.end("won");
    const bar = count(steps).map(() => composer.next(JAMMED));
    expect(bar.map(({ isBreak }) => isBreak)).toEqual(count(steps).map((step) => step === 0));
    expect(classesOf(bar.flatMap(({ notes }) => notes))).toEqual(
      classes([0, 4, 7].map((above) => above + effectShift(tune))),
    );
  });
});

test("moving cars give flow, and impatient ones strain", () => {
  const cars = (many: number, braking: boolean, impatience = 0) =>
    count(many).map(() => ({ braking, impatience }));
  expect(moodOf([])).toEqual({ flow: 0.3, strain: 0 });
  expect(moodOf(cars(9, false))).toEqual(FLOWING);
  expect(moodOf([...cars(6, false), ...cars(2, true, 0.1)]).strain).toBeLessThan(0.2);
  expect(moodOf(cars(9, true, 0.9))).toEqual(JAMMED);
});

test("the latest request that is still open counts", () => {
  const requests = new Requests<string>();
  const [first, second, third] = count(3).map(() => new AbortController());
  requests.add("first", first.signal);
  requests.add("second", second.signal);
  requests.add("third", third.signal);
  requests.add("closed already", AbortSignal.abort());
  const heard = [second, third, first].map((caller) => {
    caller.abort();
    return requests.latest;
  });
  expect(heard).toEqual(["third", "first", undefined]);
});

test.each(Object.entries(INSTRUMENTS))("a note of the %s starts and ends in silence", (_, instrument) => {
  const samples = new Float32Array(instrument.length * 22_050);
  synthesize(samples, 22_050, instrument, 69);
  expect(Math.abs(samples[0]) + Math.abs(samples[1]) + Math.abs(samples[samples.length - 2])).toBeLessThan(
    0.001,
  );
  expect(samples.every((sample) => Math.abs(sample) < 5)).toBe(true);
});
