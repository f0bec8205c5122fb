import { say } from "../../kit/words";

/** In seconds. */
interface Timing {
  count: number;
  interval: number;
  first: number | null;
}

function words({ count, interval, first }: Timing): string {
  if (first === null) return count > 1 ? say("demand-interval", { interval }) : "";
  return count > 1 ? say("demand-late", { interval, first }) : say("demand-single", { first });
}

/** When a colour's vehicles come, or a group of walkers. */
export function pace(waves: Timing[]): string {
  const [only] = waves;
  return only && waves.length === 1 ? words(only) : say("demand-waves", { waves: waves.length });
}
