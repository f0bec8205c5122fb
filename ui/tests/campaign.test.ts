import { expect, test } from "vitest";
import { countStars, openPlace, type Standing } from "../src/shared/campaign/levels";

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

test("levels are numbered through all chapters, and the finale is the last that is not hard", () => {
  expect(openPlace(campaign("wwh", "Llh"))).toEqual({ chapter: "Chapter 2", number: 4, isFinale: false });
  expect(openPlace(campaign("wwh", "lLh"))?.isFinale).toBe(true);
  expect(openPlace(campaign("wwh", "llH"))?.isFinale).toBe(false);
  expect(openPlace(campaign("wwh", "llh"))).toBeUndefined();
});

test("stars are counted against those on offer", () => {
  expect(campaign("wwh").map(({ cards }) => countStars(cards))).toEqual([{ earned: 2, offered: 9 }]);
});
