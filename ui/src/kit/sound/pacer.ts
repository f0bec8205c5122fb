/** Two sounds of a kind that are closer than this many seconds blur into one loud one. */
const LEAST_REST = 0.04;
/** Seconds in which the ear forgets most of a repetition. */
const MEMORY = 2.5;
/** How much quieter each remembered repetition makes the next, and how quiet it can get. */
const SOFTENING = 0.12;
const SOFTEST = 0.4;

/** Keeps an effect from becoming a racket: it drops what comes too soon, and softens what keeps coming. */
export class Pacer {
  private last = -Infinity;
  private heard = 0;

  constructor(private readonly rest = LEAST_REST) {}

  /** How loud the effect may be at this time, in seconds: from 1 down to 0 for not at all. */
  loudnessAt(time: number): number {
    if (time - this.last < this.rest) return 0;
    const remembered = this.heard * Math.exp((this.last - time) / MEMORY);
    [this.last, this.heard] = [time, remembered + 1];
    return Math.max(SOFTEST, 1 / (1 + SOFTENING * remembered));
  }
}
