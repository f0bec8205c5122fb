import { say } from "./words";

/** Such as "12,000". */
export function figure(number: number): string {
  return say("figure", { number });
}

export function dollars(amount: number): string {
  return say(amount < 0 ? "dollars-negative" : "dollars", { amount: Math.abs(amount) });
}

/** To a tenth of a second. */
export function seconds(time: number): string {
  return say("seconds", { time: Number(time.toFixed(1)) });
}
