// Chooses which parts of a won run are shown again behind its result.

/** The scene plays no more of the run than this. */
export const SCENE_SECONDS = 30;
/** A moment is busy if it has this share of the busiest one's traffic. */
const BUSY = 0.6;
/** A run that is busy for less time is shown in laps, from so long before that time until so long after it. */
const LEAST_SECONDS = 18;
const LEAD_IN_SECONDS = 5;
const LEAD_OUT_SECONDS = 7;

/** How much traffic is in town at a tick. */
export interface Sample {
  tick: number;
  traffic: number;
}

/** In ticks. */
export interface Clip {
  from: number;
  to: number;
}

function best(samples: Sample[], worth: (sample: Sample) => number): Sample | undefined {
  return [...samples].sort((a, b) => worth(b) - worth(a))[0];
}

/** The clips to play in turn. The first begins at a busy moment, and the last ends at one. */
export function planScene(samples: Sample[], run: { length: number; ticksPerSecond: number }): Clip[] {
  const ticks = (seconds: number): number => seconds * run.ticksPerSecond;
  const peak = Math.max(...samples.map(({ traffic }) => traffic));
  const busy = samples.filter(({ traffic }) => traffic >= BUSY * peak);
  const [first, last] = [busy[0]?.tick ?? 0, busy.at(-1)?.tick ?? 0];

  if (last - first >= ticks(LEAST_SECONDS)) {
    const length = Math.min(last - first, ticks(SCENE_SECONDS));
    const trafficNear = (time: number): number =>
      best(samples, ({ tick }) => -Math.abs(tick - time))?.traffic ?? 0;
    const ends = busy.filter(({ tick }) => tick >= first + length);
    const to = best(ends, ({ tick, traffic }) => traffic + trafficNear(tick - length))?.tick ?? last;
    return [{ from: to - length, to }];
  }

  const from = Math.max(0, first - ticks(LEAD_IN_SECONDS));
  const to = Math.min(run.length, last + ticks(LEAD_OUT_SECONDS));
  const spare = (rest: number): number => ticks(SCENE_SECONDS) - (to - first) - (rest - from);
  const inReach = busy.filter(({ tick }) => spare(tick) >= 0);
  const rest = best(inReach, ({ traffic }) => traffic)?.tick ?? first;
  const laps = Math.floor(spare(rest) / Math.max(to - from, ticks(1)));
  return [{ from: first, to }, ...Array.from({ length: laps }, () => ({ from, to })), { from, to: rest }];
}
