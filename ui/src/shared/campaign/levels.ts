// What the menu's cards tell about the campaign as a whole.

import type { Card } from "../../backend/generated";

export type Standing = Pick<Card, "stars" | "offered" | "isHard" | "isOpen">;

interface Chapter<Level> {
  title: string;
  cards: Level[];
}

/** Where a level is in the campaign. */
export interface Place {
  chapter: string;
  /** From 1, through all chapters. */
  number: number;
  isFinale: boolean;
}

export function allCards<Level>(shelves: Chapter<Level>[]): Level[] {
  return shelves.flatMap(({ cards }) => cards);
}

export function isWon({ stars }: Standing): boolean {
  return stars.length > 0;
}

export function countStars(cards: Standing[]): { earned: number; offered: number } {
  const total = (list: "stars" | "offered"): number =>
    cards.reduce((sum, card) => sum + card[list].length, 0);
  return { earned: total("stars"), offered: total("offered") };
}

/** The level whose win leads to the ending: the last that is not hard. */
export function finaleOf<Level extends Standing>(chapters: Chapter<Level>[]): Level | undefined {
  return allCards(chapters)
    .filter(({ isHard }) => !isHard)
    .at(-1);
}

/** That of the level that is open, if it is one of the campaign's. */
export function openPlace(chapters: Chapter<Standing>[]): Place | undefined {
  const all = allCards(chapters);
  const level = all.find(({ isOpen }) => isOpen);
  const chapter = level && chapters.find(({ cards }) => cards.includes(level));
  if (!chapter) return undefined;
  return { chapter: chapter.title, number: all.indexOf(level) + 1, isFinale: level === finaleOf(chapters) };
}
