// The pages of the level menu.

import type { Card, Menu } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { type Child, h } from "../../kit/dom";
import type { IconName } from "../../kit/icons";
import { labelled, type PlainId, say } from "../../kit/words";
import { allCards } from "../../shared/campaign/levels";
import type { Go, MenuPage } from "../../shared/screen";
import { latestDays } from "./calendar";
import { campaignPage } from "./campaign";
import { grid, levelCard, section } from "./cards";
import type { PageContext } from "./context";
import { libraryTally, lotsPage } from "./lots";
import { packPage } from "./pack";
import { yoursPage } from "./yours";

export interface Page {
  name: MenuPage;
  title: PlainId;
  icon: IconName;
  /** The levels on it. The menu opens at the page of the one that is being played. */
  cards(menu: Menu): Card[];
  /** Whether it has a fixed number of stars to collect. */
  hasTally: boolean;
  /** For a page with more levels than `cards` lists. */
  tally?(menu: Menu): HTMLElement;
  hasOpenLevel?(menu: Menu): boolean;
  content(menu: Menu, context: PageContext): Child[];
}

const campaign: Page = {
  name: "map",
  title: "menu-campaign",
  icon: "flag",
  cards: ({ chapters }) => allCards(chapters),
  hasTally: true,
  content: campaignPage,
};

function dailyCards(cards: Card[], go: Go): HTMLElement[] {
  const days = latestDays();
  const titleOf = ({ choice }: Card, day: string): string =>
    choice.kind === "daily-lot" ? say("day-lot", { day }) : day;
  return cards.map((card, ago) =>
    levelCard({ ...card, title: titleOf(card, days[ago]?.name ?? card.title) }, go, {
      isNext: ago === 0 && card.stars.length === 0,
    }),
  );
}

function streakLabel(days: number): Child {
  return days > 0 && h("span", { class: "tally streak" }, say("menu-streak", { days }));
}

/** Once it has been opened, with a way to the levels before and after it. */
function endlessCard(card: Card, go: Go): HTMLElement {
  const { choice, hasPicture, stars } = card;
  if (choice.kind !== "endless" || !hasPicture)
    return h("div", { class: "with-action" }, levelCard(card, go));
  const step = (id: PlainId, icon: IconName, by: number): HTMLElement =>
    button({ ...labelled(id), icon, look: "chip" }, () =>
      go(() => saves.open({ ...choice, number: choice.number + by })),
    );
  const steps = [
    choice.number > 1 && step("endless-back", "left", -1),
    step(stars.length > 0 ? "endless-next" : "endless-skip", "right", 1),
  ];
  return h("div", { class: "with-action" }, levelCard(card, go), h("div", { class: "steps" }, ...steps));
}

const generated: Page = {
  name: "generated",
  title: "menu-generated",
  icon: "dice",
  cards: ({ daily, dailyLots, endless }) => [...daily, ...dailyLots, ...endless],
  hasTally: false,
  content: ({ daily, dailyLots, endless, streak, lotStreak }, { go }) => [
    section(say("menu-daily"), say("menu-daily-summary"), [streakLabel(streak)], grid(dailyCards(daily, go))),
    section(
      say("menu-daily-lot"),
      say("menu-daily-lot-summary"),
      [streakLabel(lotStreak)],
      grid(dailyCards(dailyLots, go)),
    ),
    section(
      say("menu-endless"),
      say("menu-endless-summary"),
      [],
      grid(endless.map((card) => endlessCard(card, go))),
    ),
  ],
};

const parkingLots: Page = {
  name: "lots",
  title: "menu-lots",
  icon: "parking",
  cards: ({ made }) => made,
  hasTally: false,
  tally: libraryTally,
  hasOpenLevel: ({ openTier }) => openTier !== null,
  content: lotsPage,
};

const yourLevels: Page = {
  name: "yours",
  title: "menu-yours",
  icon: "open",
  cards: ({ example }) => [example],
  hasTally: false,
  content: yoursPage,
};

const openPack: Page = {
  name: "pack",
  title: "pack-flag",
  icon: "layers",
  cards: ({ pack }) => pack?.cards ?? [],
  hasTally: true,
  content: packPage,
};

/** A pack has a page for as long as one of its levels is open. */
export function pagesOf({ pack }: Menu): [Page, ...Page[]] {
  return [campaign, generated, parkingLots, yourLevels, ...(pack ? [openPack] : [])];
}
