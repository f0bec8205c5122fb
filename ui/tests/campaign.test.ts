import { expect, test } from "vitest";
import { countStars, finaleOf, type Standing } from "../src/shared/campaign/levels";

/** Chapters from texts with a letter for each level: "h" is hard, "w" is won, and a capital is open. */
function campaign(...chapters: string[]) {
  const level = (letter: string): Standing => ({
    offered: ["won", "cost", "delay"],
    stars: /w/i.test(letter) ? ["won"] : [],
    isHard: /h/i.test(letter),
    isOpen: /[A-Z]/.test(letter),
  });
  return chapters.map((levels, index) => ({ title: `Chapter ${index + 1}`, cards: [...levels].map(level) }));
}

test("the finale is the last level that is not hard", () => {
  expect(finaleOf(campaign("wwh", "lLh"))?.isOpen).toBe(true);
});

test("stars are counted against those on offer", () => {
  expect(campaign("wwh").map(({ cards }) => countStars(cards))).toEqual([{ earned: 2, offered: 9 }]);
});
