// The campaign as a map, with a button for each level and each chapter.

import type { CampaignMap, Card, Shelf } from "../../backend/generated";
import { saves } from "../../backend/saves";
import type { Point } from "../../board/geometry";
import { button } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { moveFocusByArrows } from "../../kit/focus";
import { labelled, listed, say } from "../../kit/words";
import { island, standingAt, stopsOf } from "../../shared/campaign/island";
import { allCards, countStars, isWon } from "../../shared/campaign/levels";
import { starRow } from "../../shared/progress/stars";
import type { Go } from "../../shared/screen";
import { type CardOptions, chapterSection, forgetCards, optionsOf, tally } from "./cards";
import { Preview } from "./preview";
import { upNext } from "./up-next";

/** In cells. A chapter's name keeps this far from the levels of its road. */
const NAME_CLEARANCE = 1.45;

function stopButton(card: Card, { number = 0, isNext = false }: CardOptions, go: Go): HTMLElement {
  const { title, offered, stars, isHard, isOpen } = card;
  const content = [h("b", {}, `${number}`), isWon(card) && starRow(offered, stars)];
  const stop = button({ label: title, content }, () => go(() => saves.open(card.choice)));
  const looks = { stop: true, won: isWon(card), hard: isHard, next: isNext, open: isOpen };
  for (const [name, has] of Object.entries(looks)) stop.classList.toggle(name, has);
  stop.setAttribute(
    "aria-description",
    listed([
      say("level-number", { number }),
      say("stars-earned", countStars([card])),
      isHard && say("card-hard"),
      isOpen ? say("card-playing") : isNext && say("card-up-next"),
    ]),
  );
  // The arrow keys reach them all, and Tab would take too long.
  if (!isNext && !isOpen) stop.tabIndex = -1;
  return stop;
}

/** Shows a chapter's cards over the map. The dialog lies within the menu, and so closes with it. */
function showChapter(page: HTMLElement, chapter: Shelf, chapters: Shelf[], go: Go): void {
  const close = button({ ...labelled("map-close-chapter"), icon: "close", look: "quiet" }, () =>
    dialog.close(),
  );
  const cards = chapterSection(chapter, chapters, go, close);
  const dialog = h("dialog", { class: "chapter", "aria-label": chapter.title }, cards);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    forgetCards(dialog);
    dialog.remove();
  });
  moveFocusByArrows(dialog);
  page.append(dialog);
  dialog.showModal();
  (cards.querySelector<HTMLElement>(".next") ?? cards.querySelector<HTMLElement>(".card"))?.focus();
}

function namePlace([x, y]: [number, number], stops: Point[]): Point {
  const road = stops.reduce(
    (best, stop) => (Math.abs(stop.y - y) < Math.abs(best - y) ? stop.y : best),
    Infinity,
  );
  return { x, y: Math.abs(y - road) < NAME_CLEARANCE ? road + Math.sign(y - road) * NAME_CLEARANCE : y };
}

function nextButton(next: Card, go: Go): HTMLElement {
  const label = labelled("map-next", { level: next.title });
  return button({ ...label, icon: "play", look: "primary" }, () => go(() => saves.open(next.choice)));
}

/** `controls` go in its top corner. */
export function mapPage(
  chapters: Shelf[],
  map: CampaignMap,
  go: Go,
  controls: HTMLElement,
  closed: AbortSignal,
): HTMLElement {
  const page = h("div", { class: "map" });
  const [places, preview] = [stopsOf(map), new Preview(page)];
  const marks = chapters.flatMap((chapter, index) => {
    const [region, stops] = [map.regions[index], places[index]];
    if (!region || !stops) return [];
    const { title, summary, cards } = chapter;
    const name = button({ label: title, tip: summary, content: [h("span", {}, title), tally(cards)] }, () =>
      showChapter(page, chapter, chapters, go),
    );
    name.classList.add("chapter-name");
    const buttons = cards.flatMap((card, place) => {
      const [options, at] = [optionsOf(card, chapters), stops[place]];
      const stop = stopButton(card, options, go);
      preview.follow(stop, card, options);
      return at ? [standingAt(at, stop)] : [];
    });
    return [standingAt(namePlace(region.name, stops), name), ...buttons];
  });
  const next = upNext(allCards(chapters));
  const legend = h("small", { class: "legend" }, h("i"), `${say("card-hard")} · ${say("card-hard.tip")}`);
  fill(page, controls, island(map, marks, closed), legend, next && nextButton(next, go));
  return page;
}
