// The pages of the level menu.

import { files } from "../../backend/files";
import type { Card, Menu } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { type Child, h } from "../../kit/dom";
import type { IconName } from "../../kit/icons";
import { type DraftActions, listDrafts } from "../../shared/editor/drafts";
import { newPuzzle } from "../../shared/parking/new-puzzle";
import type { Go } from "../../shared/screen";
import { askForCode } from "../../shared/sharing/codes";
import { latestDays } from "./calendar";
import { allCards, grid, levelCard, section, tally } from "./cards";
import { recentLevels } from "./recent";
import { upNext } from "./up-next";

/** The ways from the menu to the editor. */
export interface EditorActions extends DraftActions {
  start(): unknown;
}

export interface Page {
  title: string;
  icon: IconName;
  /** The levels on it. The menu opens at the page of the one that is being played. */
  cards(menu: Menu): Card[];
  /** Whether it has a fixed number of stars to collect. */
  hasTally: boolean;
  content(menu: Menu, go: Go, editing: EditorActions): Child[];
}

const campaign: Page = {
  title: "Campaign",
  icon: "flag",
  cards: ({ chapters }) => allCards(chapters),
  hasTally: true,
  content: ({ chapters }, go) => {
    const all = allCards(chapters);
    const next = upNext(all);
    return chapters.map(({ title, summary, cards }) =>
      section(
        title,
        summary,
        [tally(cards)],
        grid(
          cards.map((card) => levelCard(card, go, { number: all.indexOf(card) + 1, isNext: card === next })),
        ),
      ),
    );
  },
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
  const { choice, picture, stars } = card;
  if (choice.kind !== "endless" || !picture) return h("div", { class: "with-action" }, levelCard(card, go));
  const step = (label: string, icon: IconName, by: number): HTMLElement =>
    button({ label, icon, look: "chip" }, () =>
      go(() => saves.open({ ...choice, number: choice.number + by })),
    );
  const steps = [
    choice.number > 1 && step("Back", "left", -1),
    step(stars.length > 0 ? "Next" : "Skip", "right", 1),
  ];
  return h("div", { class: "with-action" }, levelCard(card, go), h("div", { class: "steps" }, ...steps));
}

const generated: Page = {
  title: "Daily and endless",
  icon: "dice",
  cards: ({ daily, endless }) => [...daily, ...endless],
  hasTally: false,
  content: ({ daily, endless }, go) => [
    section("Daily puzzle", "A new town every day, the same for everyone.", [], grid(dailyCards(daily, go))),
    section(
      "Endless play",
      "Town after town, as hard as you like. Each can be won with all three stars.",
      [],
      grid(endless.map((card) => endlessCard(card, go))),
    ),
  ],
};

const lotsOf = ({ tiers }: Menu): Card[] => allCards(tiers.map(([, shelf]) => shelf));

const parkingLots: Page = {
  title: "Parking lots",
  icon: "parking",
  cards: (menu) => [...lotsOf(menu), ...menu.made],
  hasTally: true,
  content: (menu, go) => {
    const next = upNext(lotsOf(menu));
    const lots = (cards: Card[]): HTMLElement => {
      const element = grid(cards.map((card) => levelCard(card, go, { isNext: card === next })));
      element.classList.add("lots");
      return element;
    };
    const tiers = menu.tiers.map(([tier, { title, summary, cards }]) => {
      const tip = `Make a ${title} lot that you haven't seen`;
      const make = button({ label: "New puzzle", icon: "dice", tip }, () => go(() => newPuzzle(tier)));
      return section(title, summary, [make, tally(cards)], lots(cards));
    });
    const made = section(
      "Your new puzzles",
      "The latest comes first. Each is as you left it.",
      [],
      lots(menu.made),
    );
    return [menu.made.length > 0 && made, ...tiers];
  },
};

/** A large button for a way to get a level that doesn't come with the game. */
function way(label: string, icon: IconName, action: () => unknown): HTMLElement {
  const element = button({ label, icon }, action);
  element.classList.add("way");
  return element;
}

function drafts(actions: DraftActions): HTMLElement {
  const list = h("ul");
  const whole = section("Drafts", "Each one saves itself as you go, finished or not.", [], list);
  whole.hidden = true;
  void listDrafts(list, whole, actions);
  return whole;
}

const yourLevels: Page = {
  title: "Your levels",
  icon: "open",
  cards: ({ example }) => [example],
  hasTally: false,
  content: ({ example }, go, editing) => [
    section(
      "Your levels",
      "Make a level of your own, or play one that a friend has sent you.",
      [],
      grid([
        way("Make a level", "build", editing.start),
        way("Open a file…", "open", () => go(files.openWithDialog)),
        way("Paste a code…", "paste", () => askForCode(go)),
      ]),
    ),
    drafts(editing),
    recentLevels(go),
    section(
      "Example",
      "A small town to play, or to change in the editor until it is yours.",
      [],
      grid([levelCard(example, go)]),
    ),
  ],
};

export const PAGES: [Page, ...Page[]] = [campaign, generated, parkingLots, yourLevels];
