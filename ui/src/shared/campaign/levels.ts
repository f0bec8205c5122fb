// What the menu's cards tell about the campaign as a whole.

import type { Card } from "../../backend/generated";

export type Standing = Pick<Card, "stars" | "offered" | "isHard" | "isOpen">;

interface Chapter<Level> {
  title: string;
  cards: Level[];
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
