import { signal } from "@preact/signals-core";
import type { LotSetting, Opening, PackEntry, PackList, Star } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { parking } from "../../backend/parking";
import { pictureArt } from "../../board/art/painter";
import { artElement } from "../../board/art/pen";
import { button, setPressed } from "../../kit/controls";
import { h } from "../../kit/dom";
import { refill } from "../../kit/focus";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { distinct, follow, onChange, watch } from "../../kit/state";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";
import {
  type Browsing,
  filterOf,
  isFiltering,
  pager,
  parChooser,
  rangeWords,
  unsolvedToggle,
} from "../../shared/parking/browser";
import { starRow } from "../../shared/progress/stars";
import type { Screen } from "../../shared/screen";
import type { LotStore } from "./store";

const THUMBNAIL = 76;

/** Opens the next lot that passes the pack's filter. If there is no other, it says so. */
export async function openNextLot({ origin, number, page }: LotSetting): Promise<Opening | undefined> {
  const filter = filterOf(origin).value;
  if (page.total === 1 || !isFiltering(filter)) return parking.openNext();
  const { next } = (await parking.list(filter, number)).listing;
  if (next === null) toast(say("pack-no-other"));
  return next === null ? undefined : parking.openInPack(next);
}

function lotItem(
  { lot, moves }: PackEntry,
  stars: Star[],
  number: number,
  open: (() => unknown) | undefined,
): HTMLElement {
  const par = moves !== null && h("small", {}, say("par-exact", { moves }));
  const picture = artElement(pictureArt(lot.thumbnail), THUMBNAIL);
  // Its size is left to the style sheet, which makes it smaller in a low window.
  picture.removeAttribute("style");
  const content = [picture, `${number}`, par];
  const element = button({ ...labelled("pack-lot", { number }), id: `lot ${number}`, content }, () =>
    open?.(),
  );
  setPressed(element, !open);
  return h("li", {}, element, stars.length > 0 && starRow(["won", "moves"], stars));
}

/** The lots of a pack, a page at a time, so that its size costs nothing. */
export function packList(screen: Screen, setting: LotSetting, store: LotStore): HTMLElement {
  const { closed } = screen;
  const [filter, answer] = [filterOf(setting.origin), signal<PackList>()];
  let around = setting.number;
  const pages = new Latest(
    () => parking.list(filter.value, around),
    (list) => {
      answer.value = list;
    },
  );
  const refresh = (): void => pages.ask(undefined);
  const browsing: Browsing = {
    filter,
    listing: () => answer.value?.listing,
    turnTo: (number) => {
      around = number;
      refresh();
    },
    open: async (number) => screen.open(await parking.openInPack(number)),
    closed,
  };
  watch(
    () => filter.value,
    () => browsing.turnTo(setting.number),
    closed,
  );
  // Par may be found after the win, and then adds a star.
  onChange(
    distinct(() => store.lot.won && store.lot.par),
    refresh,
    closed,
  );
  watch(
    distinct(() => (browsing.listing()?.pending ?? 0) > 0),
    (hasPending) => hasPending && findPars(refresh, closed),
    closed,
  );

  const list = h("ul");
  watch(
    distinct(() => ({ lots: answer.value?.lots ?? [], numbers: browsing.listing()?.numbers ?? [] })),
    ({ lots, numbers }) => {
      const items = lots.map(([entry, stars], index) => {
        const number = numbers[index] ?? 0;
        return lotItem(
          entry,
          stars,
          number,
          number === setting.number ? undefined : () => browsing.open(number),
        );
      });
      refill(list, ...items);
    },
    closed,
  );

  const [solved, range] = [h("small", { class: "solved" }), h("small", { role: "status" })];
  const skip = button({ ...labelled("pack-next-unsolved"), look: "chip", keys: KEYS.nextUnsolved }, () =>
    browsing.open(browsing.listing()?.nextUnsolved ?? setting.number),
  );
  follow(() => {
    const listing = browsing.listing();
    skip.disabled = !listing?.nextUnsolved;
    if (!listing) return;
    solved.textContent = say("pack-solved", { solved: listing.tally.solved });
    range.textContent =
      listing.pending > 0 ? say("pack-finding-pars", { pending: listing.pending }) : rangeWords(listing);
  }, closed);
  const { total, lots } = setting.page;
  return h(
    "section",
    { class: "lot-pack" },
    h(
      "div",
      { class: "row" },
      h("div", { class: "count" }, h("h2", {}, say("pack-size", { total })), solved),
      skip,
    ),
    h("div", { class: "row" }, parChooser(browsing), unsolvedToggle(browsing)),
    lots.length < total && pager(browsing),
    list,
    range,
  );
}

/** For a file that states none. The search goes on with the next lot's screen. */
async function findPars(refresh: () => void, closed: AbortSignal): Promise<void> {
  const refreshIfOpen = (): unknown => closed.aborted || refresh();
  onClose(closed, () => void parking.stopPackPars());
  await parking.findPackPars(refreshIfOpen);
  refreshIfOpen();
}
