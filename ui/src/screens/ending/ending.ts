// The end of the campaign: the island as the player has built it, and what is left to do.

import type { CampaignMap, Card, Menu } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { showModal } from "../../kit/dialog";
import { type Child, h } from "../../kit/dom";
import { moveFocusByArrows } from "../../kit/focus";
import type { IconName } from "../../kit/icons";
import { type Label, labelled, say } from "../../kit/words";
import { island, mapOf, standingAt, stopsOf } from "../../shared/campaign/island";
import { allCards, countStars, finaleOf, isWon } from "../../shared/campaign/levels";
import { star } from "../../shared/progress/stars";
import type { Go, MenuPage } from "../../shared/screen";

/** The ways on from the ending. Each closes it. */
export interface Host {
  go: Go;
  showMenu(page: MenuPage): unknown;
  startEditor(): unknown;
}

/** A star for each level that is won. They land one after another, along the road. */
function starsOnRoad(map: CampaignMap, levels: Card[]): HTMLElement[] {
  const stops = stopsOf(map).flat();
  return levels.filter(isWon).flatMap((level, order) => {
    const stop = stops[levels.indexOf(level)];
    if (!stop) return [];
    const mark = standingAt(stop, h("span", { class: "won" }, star(true)));
    mark.style.setProperty("--order", `${order}`);
    mark.style.setProperty("--stars", `${level.stars.length}`);
    return [mark];
  });
}

function totals(levels: Card[]): HTMLElement {
  const total = (name: string, earned: number, offered: number): HTMLElement =>
    h(
      "li",
      {},
      h("strong", {}, `${earned}`),
      h("small", {}, say("ending-of", { offered })),
      h("span", {}, name),
    );
  const [stars, hard] = [countStars(levels), levels.filter(({ isHard }) => isHard)];
  return h(
    "ul",
    { class: "totals" },
    total(say("ending-levels"), levels.filter(isWon).length, levels.length),
    total(say("ending-stars"), stars.earned, stars.offered),
    total(say("ending-hard-levels"), hard.filter(isWon).length, hard.length),
  );
}

function whatIsLeft(levels: Card[], host: Host): Child[] {
  const way = (label: Label, icon: IconName, action: () => unknown) => button({ ...label, icon }, action);
  const toFirst = (
    id: "ending-skipped" | "ending-hard" | "ending-unfinished",
    icon: IconName,
    left: Card[],
  ) => {
    const [first] = left;
    return (
      first && way(labelled(id, { levels: left.length }), icon, () => host.go(() => saves.open(first.choice)))
    );
  };
  const unwon = (isHard: boolean): Card[] => levels.filter((it) => it.isHard === isHard && !isWon(it));
  const unfinished = levels.filter((it) => isWon(it) && it.stars.length < it.offered.length);
  return [
    toFirst("ending-skipped", "flag", unwon(false)) ?? toFirst("ending-unfinished", "trophy", unfinished),
    toFirst("ending-hard", "heat", unwon(true)),
    way(labelled("ending-daily"), "dice", () => host.showMenu("generated")),
    way(labelled("ending-editor"), "build", host.startEditor),
  ];
}

function story({ chapters }: Menu, host: Host): HTMLElement {
  const levels = allCards(chapters);
  const isComplete = levels.every((level) => level.isHard || isWon(level));
  const text = say(isComplete ? "ending-complete" : "ending-partial", {
    first: levels[0]?.title ?? "",
    last: finaleOf(chapters)?.title ?? "",
  });
  const back = button({ ...labelled("ending-close"), icon: "map", look: "primary" }, () =>
    host.showMenu("map"),
  );
  back.autofocus = true;
  return h(
    "article",
    {},
    h("h2", {}, say("ending-heading")),
    h("p", {}, text),
    totals(levels),
    h("div", { class: "left-to-do" }, ...whatIsLeft(levels, host)),
    back,
    h("small", { class: "credits" }, say("ending-credits")),
  );
}

export async function showEnding(host: Host): Promise<void> {
  const menu = await saves.menu([]);
  const map = await mapOf(menu.chapters);
  if (document.querySelector("dialog.ending")) return;
  const shown = new AbortController();
  const dialog = h(
    "dialog",
    { class: "ending whole-window", "aria-label": say("ending") },
    story(menu, host),
    island(map, starsOnRoad(map, allCards(menu.chapters)), shown.signal),
  );
  dialog.addEventListener("close", () => shown.abort());
  moveFocusByArrows(dialog);
  showModal(dialog);
}
