// Every sound of the game. All but the refusal keep to one pentatonic scale, so that any two go together.

import type { Note } from "./synth";

export interface Effect {
  notes: Note[];
  /** It isn't played again within this many seconds. */
  rest?: number;
}

/** A wooden bar: a tone, and a short overtone two octaves up. */
function wood(pitch: number, level: number, at = 0, length = 0.16): Note[] {
  return [
    { pitch, level, at, length },
    { pitch: pitch + 24, level: level / 7, at, length: length / 3 },
  ];
}

/** A small bell, whose overtones ring nearly as long as it does. */
function bell(pitch: number, level: number, at = 0, length = 0.7): Note[] {
  return [
    { pitch, level, at, length },
    { pitch: pitch + 12, level: level / 4, at, length: length * 0.7 },
    { pitch: pitch + 19, level: level / 12, at, length: length * 0.4 },
  ];
}

/** Something set down. A triangle's overtones carry it on speakers too small for its pitch. */
function thud(pitch: number, level: number, at = 0): Note {
  return { pitch, to: pitch - 7, level, at, length: 0.13, wave: "triangle" };
}

/** Two reeds a third apart, as in a car's horn. */
function horn(pitch: number, at: number, length: number): Note[] {
  return [pitch, pitch + 3].map((pitch) => ({
    pitch,
    at,
    length,
    level: 0.13,
    swell: 0.05,
    wave: "triangle",
  }));
}

export const EFFECTS = {
  /** A tool or a vehicle is chosen. */
  pick: { notes: wood(7, 0.07, 0, 0.07) },
  /** A drag reaches another cell. */
  tick: { notes: wood(0, 0.09, 0, 0.08) },
  road: { notes: [thud(-12, 0.16), ...wood(-5, 0.1, 0.02)] },
  /** A route has reached its flag. */
  connect: { notes: [...bell(7, 0.1, 0.09, 0.35), ...bell(12, 0.11, 0.18, 0.5)] },
  arrow: { notes: [{ pitch: 2, to: 9, level: 0.14, length: 0.1 }] },
  sign: { notes: [thud(-10, 0.13), ...wood(4, 0.13, 0.04)] },
  light: { notes: [thud(-10, 0.1), ...wood(0, 0.1, 0.03), ...wood(4, 0.1, 0.1), ...wood(7, 0.11, 0.17)] },
  bridge: { notes: [thud(-17, 0.18), thud(-12, 0.16, 0.09), ...wood(0, 0.08, 0.11)] },
  scenery: { notes: [{ pitch: -10, to: 0, level: 0.2, length: 0.14 }] },
  erase: { notes: [{ pitch: 0, to: -15, level: 0.18, length: 0.17, swell: 0.012 }] },
  refuse: {
    notes: [-13, -14].map((pitch, beat) => ({
      pitch,
      at: beat / 9,
      level: 0.17,
      length: 0.13,
      wave: "triangle",
    })),
    rest: 0.3,
  },
  undo: { notes: [...wood(2, 0.1, 0, 0.1), ...wood(-3, 0.11, 0.06, 0.13)] },
  redo: { notes: [...wood(-3, 0.1, 0, 0.1), ...wood(2, 0.11, 0.06, 0.13)] },
  start: {
    notes: [
      { pitch: -24, to: -12, level: 0.13, length: 0.4, swell: 0.1, wave: "triangle" },
      ...bell(7, 0.09, 0.14, 0.4),
    ],
    rest: 0.3,
  },
  arrive: { notes: bell(0, 0.07, 0, 0.4), rest: 0.35 },
  win: {
    notes: [
      ...[0, 4, 7].flatMap((pitch, beat) => bell(pitch, 0.1, beat * 0.08, 0.9)),
      ...bell(-12, 0.09, 0, 1.2),
    ],
    rest: 1,
  },
  star: { notes: bell(12, 0.1, 0, 0.8) },
  /** A record has fallen, or a medal is won. */
  record: {
    notes: [
      ...[7, 12, 16].flatMap((pitch, beat) => bell(pitch, 0.08, beat * 0.09, 0.3)),
      ...[0, 12, 19].flatMap((pitch) => bell(pitch, 0.06, 0.32, 0.9)),
    ],
    rest: 1,
  },
  /** Rush hour's gauge goes up a step. */
  climb: { notes: wood(-5, 0.1, 0, 0.09), rest: 0.07 },
  lose: { notes: [...horn(-3, 0, 0.26), ...horn(-8, 0.22, 0.8)], rest: 1 },
  /** A dragged vehicle passes a cell. */
  slide: { notes: [{ pitch: -12, to: -10, level: 0.12, length: 0.09, swell: 0.015, wave: "triangle" }] },
  park: { notes: [thud(-12, 0.17), ...wood(0, 0.07, 0.015, 0.1)] },
  bump: { notes: [thud(-20, 0.2)], rest: 0.25 },
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof EFFECTS;

const SCALE = [0, 2, 4, 7, 9, 12, 9, 7, 4, 2];

/** The semitones of a walk up the scale and down again, after this many steps. */
export function alongScale(steps: number): number {
  return SCALE[Math.abs(steps) % SCALE.length] ?? 0;
}
