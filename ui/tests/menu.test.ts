import { expect, test } from "vitest";
import type { Star } from "../src/backend/generated";
import { latestDays, leafOf } from "../src/screens/menu/calendar";
import { upNext } from "../src/screens/menu/up-next";
import { records, shortfall } from "../src/shared/progress/words";

test("the days follow the local calendar, from its first minute to its last and across a new year", () => {
  for (const now of [new Date(2027, 0, 2, 0, 1), new Date(2027, 0, 2, 23, 59)]) {
    expect(latestDays(now).map(({ name, date }) => `${name} ${date}`)).toEqual([
      "Today 2027-01-02",
      "Yesterday 2027-01-01",
      "Thursday 2026-12-31",
      "Wednesday 2026-12-30",
    ]);
  }
});

test("a calendar leaf shows its own date", () => {
  expect(["2027-01-01", "2026-12-31"].map(leafOf)).toEqual([
    { month: "Jan", day: "1" },
    { month: "Dec", day: "31" },
  ]);
});

/** A letter for each level: w for won and n for not, and a capital for the one that is open. */
function nextOf(levels: string): number {
  const cards = [...levels].map((letter) => ({
    stars: (/w/i.test(letter) ? ["won"] : []) as Star[],
    isOpen: /[A-Z]/.test(letter),
  }));
  const next = upNext(cards);
  return next ? cards.indexOf(next) : -1;
}

test("a level that was skipped is offered again only after those ahead", () => {
  expect(["wnn", "wNn", "nWwn", "wnwW", "wW"].map(nextOf)).toEqual([1, 1, 3, 1, -1]);
});

test("a near miss of the delay par doesn't read as a miss by nothing", () => {
  const over = (delay: number): string =>
    shortfall("delay", { cost: 0, delay: 2 }, { cost: 0, "mean-delay": delay });
  expect([2.001, 2.04, 3.26].map(over)).toEqual(["0.01 s over", "0.04 s over", "1.3 s over"]);
});

test("the lowest cost and the lowest delay are two records, each with its name", () => {
  const lines = records({ cost: 8000, delay: 1.2 }).map(({ line }) => line);
  expect(lines).toEqual(["Lowest cost $8,000", "Lowest delay 1.2 s"]);
  expect(records({})).toEqual([]);
});
