// A level in the menu, and a shelf of them.

import type { Card, Shelf } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { colorOf } from "../../board/palette";
import { button } from "../../kit/controls";
import { type Child, discardChildren, h } from "../../kit/dom";
import { say } from "../../kit/words";
import { allCards, countStars } from "../../shared/campaign/levels";
import { star, starRow } from "../../shared/progress/stars";
import { records } from "../../shared/progress/words";
import { medalRow } from "../../shared/scores/medals";
import { helpWords, percent } from "../../shared/scores/words";
import type { Go } from "../../shared/screen";
import { forgetThumbnails, lazyThumbnail } from "../../shared/thumbnail";
import { face } from "./faces";
import { upNext } from "./up-next";

export interface CardOptions {
  number?: number;
  isNext?: boolean;
  /** Its ground stands in for the picture until that is painted. */
  landscape?: Shelf["landscape"];
}

/** Those of one of the campaign's levels. */
export function optionsOf(card: Card, chapters: Shelf[]): CardOptions {
  const levels = allCards(chapters);
  const landscape = chapters.find(({ cards }) => cards.includes(card))?.landscape;
  return { number: levels.indexOf(card) + 1, isNext: card === upNext(levels), landscape };
}

/** Empties a page, and lets go of the cards that were never scrolled to. */
export function forgetCards(page: Element): void {
  forgetThumbnails(page);
  discardChildren(page);
}

function figures({ best, parMoves: par, scores }: Card): string[] {
  if (par !== null)
    return [
      best.moves === undefined
        ? say("par-exact", { moves: par })
        : say("card-best", { best: best.moves, par }),
    ];
  const capacity = scores.find(({ measure }) => measure === "capacity")?.best;
  const lines = records(best).map(({ line }) => line);
  return capacity ? [...lines, say("record-capacity.line", { figure: percent(capacity) })] : lines;
}

export function cardContent(card: Card, { number, isNext, landscape }: CardOptions): Child[] {
  const { choice, hasPicture, title, offered, stars, scores, help, isOpen } = card;
  const frame = hasPicture
    ? lazyThumbnail(() => saves.cardPicture(choice))
    : h("span", { class: "thumbnail" }, face(choice));
  if (landscape) frame.style.background = colorOf(`${landscape}.ground`);
  const flag = isOpen ? say("card-playing") : isNext && say("card-up-next");
  return [
    frame,
    flag && h("span", { class: "flag" }, flag),
    card.isHard && h("span", { class: "flag hard", "data-tip": say("card-hard.tip") }, say("card-hard")),
    medalRow(scores),
    h("span", { class: "name" }, number !== undefined && h("small", {}, `${number}`), h("span", {}, title)),
    h(
      "span",
      { class: "row" },
      starRow(offered, stars),
      help && h("small", { class: "mark", "data-tip": helpWords(help) }, say("help-short")),
      h("span", { class: "records" }, ...figures(card).map((line) => h("small", {}, line))),
    ),
  ];
}

export function levelCard(card: Card, go: Go, options: CardOptions = {}): HTMLElement {
  const content = cardContent(card, options);
  const element = button({ label: card.title, content }, () => go(() => saves.open(card.choice)));
  element.classList.add("card");
  element.classList.toggle("next", options.isNext === true);
  element.classList.toggle("open", card.isOpen);
  return element;
}

/** Such as "★ 7 / 15". */
export function tally(cards: Card[]): HTMLElement {
  return starTally(countStars(cards));
}

export function starTally(stars: { earned: number; offered: number }): HTMLElement {
  return h("span", { class: "tally" }, star(stars.earned > 0), say("star-tally", stars));
}

export function section(title: string, summary: string, aside: Child[], ...body: Child[]): HTMLElement {
  const heading = h("div", {}, h("h3", {}, title), h("p", {}, summary));
  return h("section", { class: "shelf" }, h("div", { class: "row" }, heading, ...aside), ...body);
}

export function grid(items: HTMLElement[]): HTMLElement {
  return h("div", { class: "cards" }, ...items);
}

export function chapterSection(chapter: Shelf, chapters: Shelf[], go: Go, ...aside: Child[]): HTMLElement {
  const { title, summary, cards } = chapter;
  const levels = cards.map((card) => levelCard(card, go, optionsOf(card, chapters)));
  return section(title, summary, [tally(cards), ...aside], grid(levels));
}
