import type { Card } from "../../backend/generated";

/** The level to offer: the first without a win from where the player is, so one that was skipped doesn't nag. Nor does a hard one. */
export function upNext<Item extends Pick<Card, "stars" | "isOpen"> & Partial<Pick<Card, "isHard">>>(
  cards: Item[],
): Item | undefined {
  const place = Math.max(
    0,
    cards.findIndex(({ isOpen }) => isOpen),
  );
  return [...cards.slice(place), ...cards].find(({ stars, isHard }) => stars.length === 0 && !isHard);
}
