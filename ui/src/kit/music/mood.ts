// What the traffic asks of the music.

import type { Car } from "../../backend/frames";

/** Both are from 0 to 1. */
export interface Mood {
  /** How much traffic is moving. It brings voices in. */
  flow: number;
  /** How badly cars are held up. It takes voices away, and then suspends the harmony. */
  strain: number;
}

export type Ending = "won" | "lost";

/** While the player builds or thinks. */
export const CALM: Mood = { flow: 0, strain: 0 };
/** The title, and the time after a win. */
export const EASY: Mood = { flow: 0.6, strain: 0 };

/** So many moving cars bring in every voice. */
const BUSY = 6;
/** A car at an ordinary red light has less impatience than this, and one that may lose the level has more. */
const [PATIENT, DESPERATE] = [0.15, 0.75];
/** The strain when every car stands, however patiently. */
const STANDSTILL = 0.4;
/** Seconds in which the music goes most of the way to a new mood. */
const LAG = 1.2;

export function moodOf(cars: readonly Pick<Car, "braking" | "impatience">[]): Mood {
  const held = cars.filter(({ braking }) => braking);
  const moving = cars.length - held.length;
  const standing = held.length / Math.max(1, cars.length);
  const worst = held.reduce((most, { impatience }) => Math.max(most, impatience), 0);
  return {
    // Even an empty road sounds fuller in a run than while it is built.
    flow: 0.3 + 0.7 * Math.min(1, moving / BUSY),
    strain: Math.min(1, Math.max(STANDSTILL * standing, (worst - PATIENT) / (DESPERATE - PATIENT))),
  };
}

/** The mood after it has moved towards `wanted` for so many seconds. */
export function approach(mood: Mood, wanted: Mood, seconds: number): Mood {
  const share = 1 - Math.exp(-seconds / LAG);
  return {
    flow: mood.flow + share * (wanted.flow - mood.flow),
    strain: mood.strain + share * (wanted.strain - mood.strain),
  };
}
