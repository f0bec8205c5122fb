// The three scores of a traffic level, in words.

import type { Figures, Help, Measure, NewRecord, ScoreStanding } from "../../backend/generated";
import { dollars } from "../../kit/format";
import { listed, say } from "../../kit/words";

export type ScoreName = Exclude<Measure, "moves">;

/** Rust has one type for the measures of both games, but scores a traffic level only in these. */
export function scoreName(measure: Measure): ScoreName {
  if (measure === "moves") throw new Error("A traffic level has no moves");
  return measure;
}

export function percent(percent: number): string {
  return say("percent", { percent });
}

/** A delay is given to the hundredth, by which a record can fall. */
export function scoreFigure(measure: Measure, figure: number): string {
  if (measure === "cost") return dollars(figure);
  return measure === "delay" ? say("seconds-fine", { time: Number(figure.toFixed(2)) }) : percent(figure);
}

export function helpWords(help: Help | null | undefined): string | undefined {
  return help ? say(`help-${help}`) : undefined;
}

/** Such as "$12,000, delay 1.25 s, capacity 140%". */
export function figuresLine({ cost, delay, capacity }: Figures): string {
  return listed([
    dollars(cost),
    say("slot-delay", { figure: scoreFigure("delay", delay) }),
    capacity !== undefined && say("slot-capacity", { figure: percent(capacity) }),
  ]);
}

/** By how much a record has fallen. */
export function gain({ measure, figure, before }: NewRecord): string {
  const [name, amount] = [scoreName(measure), Math.abs(figure - before)];
  return say(`new-record-${name}`, { amount: name === "capacity" ? amount : scoreFigure(name, amount) });
}

/** What there is left to aim for: the best without help, or else the best known design. */
export function nextAim({ measure, help, own, known, medal }: ScoreStanding): string {
  if (help && own !== null)
    return listed([say("help-short"), say("score-own", { figure: scoreFigure(measure, own) })]);
  if (known === null || (medal && help)) return helpWords(help) ?? "";
  if (medal) return say(medal.isBeaten ? "score-known-beaten" : "score-known-matched");
  return listed([help && say("help-short"), say("score-known", { figure: scoreFigure(measure, known) })]);
}
