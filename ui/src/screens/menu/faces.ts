// What a card shows in place of a level that is made only when it is first opened.

import type { Choice, Difficulty } from "../../backend/generated";
import { h, svg } from "../../kit/dom";
import { leafOf } from "./calendar";

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard", "expert"];

function calendarLeaf(date: string): HTMLElement {
  const { month, day } = leafOf(date);
  return h("span", { class: "face day" }, h("span", { class: "leaf" }, h("b", {}, month), day));
}

/** A speedometer with a sector for each difficulty, lit up to the needle. */
function dial(difficulty: Difficulty): HTMLElement {
  const reached = DIFFICULTIES.indexOf(difficulty);
  const turn = (sector: number): string => `rotate(${56 * (sector - 1.5)})`;
  const sectors = DIFFICULTIES.map((_, sector) =>
    svg("path", {
      class: sector <= reached ? "sector lit" : "sector",
      d: "M-14.2-30.8A34 34 0 0 1 14.2-30.8",
      transform: turn(sector),
    }),
  );
  const needle = svg("path", {
    class: "needle",
    d: "M0-27 4.5 0a4.5 4.5 0 0 1-9 0z",
    transform: turn(reached),
  });
  const picture = svg("svg", { viewBox: "-50 -50 100 100" }, svg("circle", { r: 48 }), ...sectors, needle);
  return h("span", { class: `face ${difficulty}` }, picture);
}

export function face(choice: Choice): HTMLElement | undefined {
  if (choice.kind === "daily" || choice.kind === "daily-lot") return calendarLeaf(choice.date);
  return choice.kind === "endless" ? dial(choice.difficulty) : undefined;
}
