// The gauge over the board, on which Rush hour's traffic climbs past the figures to beat.

import type { RushHourView, ScoreStanding } from "../../backend/generated";
import { h, setText } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { play } from "../../kit/sound/play";
import { say } from "../../kit/words";
import { percent } from "../../shared/scores/words";

const ORDINARY = 100;
/** The pitch of the gauge's ticking rises by so many semitones from one end to the other. */
const RISE = 19;

export class RushGauge {
  private readonly figure = h("strong");
  private readonly bar = h("i", { class: "filled" });
  private readonly track = h("div", { class: "track" }, this.bar);
  private readonly title = h("span", {}, say("rush-working"));
  readonly element = h(
    "div",
    { class: "rush-gauge" },
    h("div", { class: "row" }, icon("gauge"), this.title, this.figure),
    this.track,
  );
  private marks: [number, HTMLElement][] = [];
  private shown?: number;
  private place = (_demand: number): number => 0;

  /** `before` is how the player stood in capacity until now. */
  prepare({ least, most }: RushHourView, before?: ScoreStanding): void {
    this.place = (demand) => Math.log(Math.max(demand, least) / least) / Math.log(most / least);
    this.title.textContent = say("rush-hour");
    const record = before?.own ?? before?.best;
    const marks = [
      ["ordinary", ORDINARY],
      ["known", before?.known],
      ["record", record],
    ] as const;
    this.marks = marks.flatMap(([kind, demand]): [number, HTMLElement][] => {
      if (!demand) return [];
      const mark = h("b", { class: kind }, h("small", {}, say(`rush-mark-${kind}`)));
      mark.style.left = `${100 * this.place(demand)}%`;
      return [[demand, mark]];
    });
    this.track.append(...this.marks.map(([, mark]) => mark));
  }

  show(demand: number): void {
    if (demand === this.shown) return;
    this.shown = demand;
    setText(this.figure, percent(demand));
    this.bar.style.width = `${100 * this.place(demand)}%`;
    for (const [at, mark] of this.marks) mark.classList.toggle("passed", demand > at);
    play("climb", { semitones: Math.round(RISE * this.place(demand)) });
  }
}
