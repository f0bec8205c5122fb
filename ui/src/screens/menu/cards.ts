// A level in the menu, and a shelf of them.

import type { Card, Shelf } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { type Child, discardChildren, fill, h } from "../../kit/dom";
import { say } from "../../kit/words";
import { star, starRow } from "../../shared/progress/stars";
import { records } from "../../shared/progress/words";
import type { Go } from "../../shared/screen";
import { thumbnail } from "../../shared/thumbnail";
import { face } from "./faces";

export interface CardOptions {
  number?: number;
  isNext?: boolean;
}

/** Paints each picture only when it is about to be seen, so the menu opens at once. */
const painters = new WeakMap<Element, () => void>();
const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    watcher.unobserve(target);
    painters.get(target)?.();
  }
});

/** Empties a page, and lets go of the cards that were never scrolled to. */
export function forgetCards(page: Element): void {
  watcher.disconnect();
  discardChildren(page);
}

export function levelCard(card: Card, go: Go, { number, isNext }: CardOptions = {}): HTMLElement {
  const { picture, title, offered, stars, best, isOpen } = card;
  const frame = h("span", { class: "thumbnail" }, !picture && face(card.choice));
  if (picture) {
    painters.set(frame, () => fill(frame, thumbnail(picture)));
    watcher.observe(frame);
  }
  const par = picture?.kind === "parking" ? picture.par : null;
  const figures =
    par === null
      ? records(best).map(({ line }) => line)
      : [
          best.moves === undefined
            ? say("par-exact", { moves: par })
            : say("card-best", { best: best.moves, par }),
        ];
  const flag = isOpen ? say("card-playing") : isNext && say("card-up-next");
  const content = [
    frame,
    flag && h("span", { class: "flag" }, flag),
    h("span", { class: "name" }, number !== undefined && h("small", {}, `${number}`), h("span", {}, title)),
    h(
      "span",
      { class: "row" },
      starRow(offered, stars),
      h("span", { class: "records" }, ...figures.map((line) => h("small", {}, line))),
    ),
  ];
  const element = button({ label: title, content }, () => go(() => saves.open(card.choice)));
  element.classList.add("card");
  element.classList.toggle("next", isNext === true);
  element.classList.toggle("open", isOpen);
  return element;
}

/** Such as "★ 7 / 15". */
export function tally(cards: Card[]): HTMLElement {
  const total = (list: "stars" | "offered"): number =>
    cards.reduce((sum, card) => sum + card[list].length, 0);
  return h(
    "span",
    { class: "tally" },
    star(total("stars") > 0),
    say("star-tally", { earned: total("stars"), offered: total("offered") }),
  );
}

export function section(title: string, summary: string, aside: Child[], ...body: Child[]): HTMLElement {
  const heading = h("div", {}, h("h3", {}, title), h("p", {}, summary));
  return h("section", { class: "shelf" }, h("div", { class: "row" }, heading, ...aside), ...body);
}

export function grid(items: HTMLElement[]): HTMLElement {
  return h("div", { class: "cards" }, ...items);
}

export function allCards(shelves: Shelf[]): Card[] {
  return shelves.flatMap(({ cards }) => cards);
}
