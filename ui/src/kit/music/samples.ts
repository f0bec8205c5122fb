// Works out the sound of one note. Its attack is in the samples, so a note that starts late can't click.

import type { Instrument } from "./instruments";

/** Overtones above this would only be shrill. */
const HIGHEST_HZ = 4000;
const VIBRATO_HZ = 5;
/** Seconds in which the vibrato grows to its depth. */
const VIBRATO_ONSET = 0.7;
/** The pitch is held for this many samples at a time, which saves a sine for each of the others. */
const BLOCK = 64;
const INAUDIBLE = 1e-4;
/** The share of the length over which the end fades. */
const FADE = 0.2;
/** Instruments are made equally loud over this many seconds after their attack. */
const HEARD_FOR = 0.4;

const ease = (share: number): number => (share >= 1 ? 1 : share * share * (3 - 2 * share));

/** Adds a dying sine wave, by turning a point about the origin. `turn` is in radians a sample. */
function addWave(samples: Float32Array, level: number, kept: number, turn: (at: number) => number): void {
  let x = level;
  let y = 0;
  for (let start = 0; start < samples.length && Math.abs(x) + Math.abs(y) > INAUDIBLE; start += BLOCK) {
    const angle = turn(start);
    const cos = kept * Math.cos(angle);
    const sin = kept * Math.sin(angle);
    const end = Math.min(samples.length, start + BLOCK);
    for (let at = start; at < end; at++) {
      samples[at] = (samples[at] ?? 0) + y;
      const turned = x * cos - y * sin;
      y = x * sin + y * cos;
      x = turned;
    }
  }
}

/** Fills `samples`, of which there are `rate` a second, with a note whose root mean square is about 1. */
export function synthesize(samples: Float32Array, rate: number, instrument: Instrument, pitch: number): void {
  const { overtones, attack, vibrato = 0 } = instrument;
  const waver = (time: number): number =>
    vibrato && vibrato * ease(time / VIBRATO_ONSET) * Math.sin(2 * Math.PI * VIBRATO_HZ * time);
  for (const [ratio, level, decay] of overtones) {
    const hertz = 440 * 2 ** ((pitch - 69) / 12) * ratio;
    const turn = (at: number): number => ((2 * Math.PI * hertz) / rate) * (1 + waver(at / rate));
    if (hertz < HIGHEST_HZ) addWave(samples, level, Math.exp(-1 / (decay * rate)), turn);
  }
  const heard = samples.subarray(attack * rate, (attack + HEARD_FOR) * rate);
  const scale = Math.sqrt(heard.length / heard.reduce((sum, sample) => sum + sample * sample, 0));
  const last = samples.length - 1;
  for (let at = 0; at <= last; at++)
    samples[at] = (samples[at] ?? 0) * scale * ease(at / (attack * rate)) * ease((last - at) / (FADE * last));
}
