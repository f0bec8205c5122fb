// The pages of the level menu.

import { files } from "../../backend/files";
import type { Card, Menu } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { type Child, h } from "../../kit/dom";
import type { IconName } from "../../kit/icons";
import { labelled, type PlainId, say } from "../../kit/words";
import { allCards } from "../../shared/campaign/levels";
import { type DraftActions, listDrafts } from "../../shared/editor/drafts";
import { newPuzzle } from "../../shared/parking/new-puzzle";
import type { Go, MenuPage } from "../../shared/screen";
import { askForCode } from "../../shared/sharing/codes";
import { latestDays } from "./calendar";
import { campaignPage } from "./campaign";
import { grid, levelCard, section, tally } from "./cards";
import type { PageContext } from "./context";
import { recentLevels } from "./recent";
import { upNext } from "./up-next";

export interface Page {
  name: MenuPage;
  title: PlainId;
  icon: IconName;
  /** The levels on it. The menu opens at the page of the one that is being played. */
  cards(menu: Menu): Card[];
  /** Whether it has a fixed number of stars to collect. */
  hasTally: boolean;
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
  return cards.map((card, ago) =>
    levelCard({ ...card, title: days[ago]?.name ?? card.title }, go, {
      isNext: ago === 0 && card.stars.length === 0,
    }),
  );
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
  cards: ({ daily, endless }) => [...daily, ...endless],
  hasTally: false,
  content: ({ daily, endless, streak }, { go }) => [
    section(
      say("menu-daily"),
      say("menu-daily-summary"),
      [streak > 0 && h("span", { class: "tally streak" }, say("menu-streak", { days: streak }))],
      grid(dailyCards(daily, go)),
    ),
    section(
      say("menu-endless"),
      say("menu-endless-summary"),
      [],
      grid(endless.map((card) => endlessCard(card, go))),
    ),
  ],
};

const lotsOf = ({ tiers }: Menu): Card[] => allCards(tiers.map(([, shelf]) => shelf));

const parkingLots: Page = {
  name: "lots",
  title: "menu-lots",
  icon: "parking",
  cards: (menu) => [...lotsOf(menu), ...menu.made],
  hasTally: true,
  content: (menu, { go }) => {
    const next = upNext(lotsOf(menu));
    const lots = (cards: Card[]): HTMLElement => {
      const element = grid(cards.map((card) => levelCard(card, go, { isNext: card === next })));
      element.classList.add("lots");
      return element;
    };
    const tiers = menu.tiers.map(([tier, { title, summary, cards }]) => {
      const make = button({ ...labelled("menu-new-lot", { tier: title }), icon: "dice" }, () =>
        go(() => newPuzzle(tier)),
      );
      return section(title, summary, [make, tally(cards)], lots(cards));
    });
    const made = section(say("menu-made"), say("menu-made-summary"), [], lots(menu.made));
    return [menu.made.length > 0 && made, ...tiers];
  },
};

/** A large button for a way to get a level that doesn't come with the game. */
function way(id: PlainId, icon: IconName, action: () => unknown): HTMLElement {
  const element = button({ ...labelled(id), icon }, action);
  element.classList.add("way");
  return element;
}

function drafts(actions: DraftActions): HTMLElement {
  const list = h("ul");
  const whole = section(say("menu-drafts"), say("menu-drafts-summary"), [], list);
  whole.hidden = true;
  void listDrafts(list, whole, actions);
  return whole;
}

const yourLevels: Page = {
  name: "yours",
  title: "menu-yours",
  icon: "open",
  cards: ({ example }) => [example],
  hasTally: false,
  content: ({ example }, { go, editing }) => [
    section(
      say("menu-yours"),
      say("menu-yours-summary"),
      [],
      grid([
        way("make-level", "build", editing.start),
        way("menu-open-file", "open", () => go(files.openWithDialog)),
        way("menu-paste", "paste", () => askForCode(go)),
      ]),
    ),
    drafts(editing),
    recentLevels(go),
    section(say("menu-example"), say("menu-example-summary"), [], grid([levelCard(example, go)])),
  ],
};

export const PAGES: [Page, ...Page[]] = [campaign, generated, parkingLots, yourLevels];
