/** How long a slide takes to watch. Four times as far takes twice as long. */
export function glideMs(cells: number): number {
  return 170 * Math.sqrt(Math.abs(cells));
}

const BUMP_MS = 160;
const BUMP_CELLS = 0.09;

/** A vehicle's offset as it is shown, which eases toward where the vehicle really is. */
export class Glide {
  private from: number;
  private start = 0;
  private end = 0;
  private bumped = { at: -Infinity, sign: 0 };

  constructor(private to: number) {
    this.from = to;
  }

  at(now: number): number {
    const left = now >= this.end ? 0 : Math.min(1, (this.end - now) / (this.end - this.start));
    const recoil = Math.sin(Math.PI * Math.min(1, (now - this.bumped.at) / BUMP_MS));
    const bump = now < this.bumped.at + BUMP_MS ? this.bumped.sign * BUMP_CELLS * recoil : 0;
    return this.to + (this.from - this.to) * left ** 2 + bump;
  }

  /** When it comes to rest. */
  get arrival(): number {
    return Math.max(this.end, this.bumped.at + BUMP_MS);
  }

  /** Sets off from wherever it is now. `pace` stretches the time, and 0 jumps. */
  head(to: number, now: number, pace = 1): void {
    if (to === this.to) return;
    this.from = this.at(now);
    this.to = to;
    this.start = now;
    this.end = now + pace * glideMs(to - this.from);
  }

  /** Nudges against whatever is in the way. */
  bump(sign: number, now: number): void {
    this.bumped = { at: now, sign };
  }
}
