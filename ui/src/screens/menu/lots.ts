// The menu's page of parking lots: the tiers of the library, and one page of the tier that is chosen.

import { signal } from "@preact/signals-core";
import type { Card, LotTally, LotTier, Menu, Shelf, TierPage } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { parking } from "../../backend/parking";
import { saves } from "../../backend/saves";
import { button, setPressed } from "../../kit/controls";
import { focusWhenOnTop } from "../../kit/dialog";
import { type Child, fill, h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { within } from "../../kit/lifetime";
import { follow, onChange, watch } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import {
  type Browsing,
  filterOf,
  pager,
  parChooser,
  rangeWords,
  unsolvedToggle,
} from "../../shared/parking/browser";
import { newPuzzle } from "../../shared/parking/new-puzzle";
import type { Go } from "../../shared/screen";
import { forgetCards, grid, levelCard, section, starTally } from "./cards";
import type { PageContext } from "./context";

const STARS_PER_LOT = 2;

type Tallies = Map<LotTier, LotTally>;

const talliesByMenu = new WeakMap<Menu, Promise<Tallies>>();

/** They take a look at every lot's record, so the menu doesn't wait for them, and asks only once. */
function talliesOf(menu: Menu): Promise<Tallies> {
  const tallies = talliesByMenu.get(menu) ?? parking.tierTallies().then((pairs) => new Map(pairs));
  talliesByMenu.set(menu, tallies);
  return tallies;
}

function starsOf(tallies: LotTally[]): HTMLElement {
  const sum = (key: keyof LotTally): number => tallies.reduce((total, tally) => total + tally[key], 0);
  return starTally({ earned: sum("stars"), offered: STARS_PER_LOT * sum("lots") });
}

/** The stars of the whole library, for the page's tab. */
export function libraryTally(menu: Menu): HTMLElement {
  const place = h("span", { class: "tally" }, "\u00a0");
  void talliesOf(menu).then((tallies) => place.replaceWith(starsOf([...tallies.values()])));
  return place;
}

function lotGrid(cards: Card[], go: Go, next?: Card): HTMLElement {
  const element = grid(cards.map((card) => levelCard(card, go, { isNext: card === next })));
  element.classList.add("lots");
  return element;
}

function tierButton(title: string, tally: Promise<LotTally | undefined>, choose: () => void): HTMLElement {
  const [count, level] = [h("small", {}, "\u00a0"), h("i")];
  void tally.then(({ solved, lots } = { solved: 0, lots: 1, stars: 0 }) => {
    count.textContent = say("lots-solved", { solved, lots });
    // The first lot that is solved should show.
    level.style.width = solved === 0 ? "0" : `max(0.375rem, ${(100 * solved) / lots}%)`;
  });
  const content = [h("strong", {}, title), count, h("span", { class: "gauge" }, level)];
  return button({ label: title, content }, choose);
}

function madeButton(count: number, choose: () => void): HTMLElement {
  const label = say("menu-made-short");
  const content = [h("strong", {}, label), h("small", {}, say("menu-made-count", { count }))];
  return button({ label, content }, choose);
}

/** `takesFocus` sends the focus to the lot to play next, once that is known. */
function tierSection(
  [tier, { title, summary }]: [LotTier, Shelf],
  { go, closed }: Pick<PageContext, "go" | "closed">,
  takesFocus: boolean,
): HTMLElement {
  const [filter, page] = [filterOf({ kind: "built-in", tier }), signal<TierPage>()];
  const pages = new Latest(
    (around?: number) => parking.tierPage(tier, filter.value, around),
    (answer) => {
      page.value = answer;
    },
  );
  const browsing: Browsing = {
    filter,
    listing: () => page.value?.listing,
    turnTo: (number) => pages.ask(number),
    open: (number) => go(() => saves.open({ kind: "lot", tier, number })),
    closed,
  };
  watch(
    () => filter.value,
    () => pages.ask(undefined),
    closed,
  );

  const [stars, range, cards] = [h("span"), h("small", { role: "status" }), h("div")];
  const next = button({ ...labelled("pack-next-unsolved"), icon: "play", keys: KEYS.nextUnsolved }, () =>
    browsing.open(page.value?.upNext ?? 1),
  );
  follow(() => {
    next.disabled = !page.value?.upNext;
  }, closed);
  let wantsFocus = takesFocus;
  onChange(
    () => page.value,
    (shown) => {
      if (!shown) return;
      const { listing, upNext } = shown;
      const hadFocus = cards.contains(document.activeElement);
      fill(stars, starsOf([listing.tally]));
      range.textContent = rangeWords(listing);
      forgetCards(cards);
      fill(cards, lotGrid(shown.cards, go, shown.cards[listing.numbers.indexOf(upNext ?? 0)]));
      const card = cards.querySelector<HTMLElement>(".next") ?? cards.querySelector<HTMLElement>(".card");
      if (card && (wantsFocus || hadFocus)) {
        card.scrollIntoView({ block: "nearest" });
        focusWhenOnTop(card);
      }
      wantsFocus = false;
    },
    closed,
  );

  const make = button({ ...labelled("menu-new-lot", { tier: title }), icon: "dice" }, () =>
    go(() => newPuzzle(tier)),
  );
  const controls = [parChooser(browsing), unsolvedToggle(browsing), range, pager(browsing)];
  return section(title, summary, [next, make, stars], h("div", { class: "lot-filters" }, ...controls), cards);
}

/** The tier that was looked at last, for when no built-in lot is open. */
let lastTier: LotTier | undefined;

export function lotsPage(menu: Menu, { go, closed }: PageContext): Child[] {
  const [tabs, shelf] = [h("div", { class: "lot-tiers" }), h("div")];
  let shown: AbortController | undefined;
  const show = (place: number, takesFocus = false): void => {
    const tier = menu.tiers[place];
    lastTier = tier?.[0];
    tabs.querySelectorAll("button").forEach((tab, index) => {
      setPressed(tab, index === place);
    });
    shown?.abort();
    shown = within(closed);
    forgetCards(shelf);
    fill(
      shelf,
      tier
        ? tierSection(tier, { go, closed: shown.signal }, takesFocus)
        : section(say("menu-made"), say("menu-made-summary"), [], lotGrid(menu.made, go)),
    );
  };
  const tiers = menu.tiers.map(([tier, { title }], place) => {
    const tally = talliesOf(menu).then((tallies) => tallies.get(tier));
    return tierButton(title, tally, () => show(place));
  });
  fill(tabs, ...tiers, menu.made.length > 0 && madeButton(menu.made.length, () => show(tiers.length)));
  const tier = menu.tiers.findIndex(([tier]) => tier === (menu.openTier ?? lastTier));
  show(menu.made.some(({ isOpen }) => isOpen) ? tiers.length : Math.max(0, tier), true);
  return [tabs, shelf];
}
