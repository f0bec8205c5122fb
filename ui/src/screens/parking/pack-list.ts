import type { LotSetting, PackEntry, PackPage, Star } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { parking } from "../../backend/parking";
import { pictureArt } from "../../board/art/painter";
import { artElement } from "../../board/art/pen";
import { button, setPressed } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { watch } from "../../kit/state";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";
import { starRow } from "../../shared/progress/stars";
import type { Screen } from "../../shared/screen";
import type { LotStore } from "./store";

const THUMBNAIL = 76;

/** Puts on each lot that has been won the stars that it has given. */
function markSolved(list: HTMLElement, earned: Star[][]): void {
  list.querySelectorAll("li").forEach((item, index) => {
    const stars = earned[index] ?? [];
    item.querySelector(".stars")?.remove();
    if (stars.length > 0) item.append(starRow(["won", "moves"], stars));
  });
}

/** The lots of a pack, a page at a time, so that its size costs nothing. */
export function packList({ open, closed }: Screen, setting: LotSetting, store: LotStore): HTMLElement {
  const { total } = setting.page;
  const [list, range] = [h("ul"), h("small")];
  const pages = new Latest(parking.page, (page: PackPage) => show(page));
  const choose = async (number: number): Promise<void> => open(await parking.openInPack(number));
  let shown = setting.page;
  const stars = new Latest(
    async (page: PackPage) => ({ page, earned: await parking.starsOnPage(page.first) }),
    ({ page, earned }) => page === shown && markSolved(list, earned),
  );

  const item = ({ lot, moves }: PackEntry, number: number): HTMLElement => {
    const caption = h(
      "span",
      {},
      `${number}`,
      moves !== null && h("small", {}, ` · ${say("par-exact", { moves })}`),
    );
    const picture = artElement(pictureArt(lot.thumbnail), THUMBNAIL);
    // Its size is left to the style sheet, which makes it smaller in a low window.
    picture.removeAttribute("style");
    const content = [picture, caption];
    const element = button(
      { ...labelled("pack-lot", { number }), content },
      () => number === setting.number || choose(number),
    );
    setPressed(element, number === setting.number);
    return h("li", {}, element);
  };
  const earlier = button(
    { ...labelled("pack-earlier"), icon: "left", look: "quiet", keys: KEYS.earlierLots },
    () => pages.ask(shown.first - 1),
  );
  const later = button(
    { ...labelled("pack-later"), icon: "right", look: "quiet", keys: KEYS.laterLots },
    () => pages.ask(shown.first + shown.lots.length),
  );
  const show = (page: PackPage): void => {
    const last = page.first + page.lots.length - 1;
    shown = page;
    fill(list, ...page.lots.map((entry, index) => item(entry, page.first + index)));
    range.textContent = page.lots.length < total ? say("pack-range", { first: page.first, last }) : "";
    earlier.disabled = page.first === 1;
    later.disabled = last === total;
    stars.ask(page);
  };

  const wanted = h("input", {
    type: "text",
    inputmode: "numeric",
    placeholder: say("pack-go-to-placeholder"),
    "aria-label": say("pack-go-to"),
  });
  wanted.addEventListener("keydown", ({ key }) => {
    const digits = wanted.value.replace(/[\s,.]/g, "");
    if (key === "Escape") wanted.blur();
    if (key === "Enter" && /^\d{1,15}$/.test(digits)) void choose(Number(digits));
    else if (key === "Enter") toast(say("pack-bad-number", { total }), "bad");
  });
  show(shown);
  watch(
    () => store.lot,
    (lot) => lot.won && stars.ask(shown),
    closed,
  );
  return h(
    "section",
    { class: "lot-pack" },
    h("div", { class: "row" }, h("h2", {}, say("pack-size", { total })), range),
    shown.lots.length < total && h("div", { class: "row" }, earlier, wanted, later),
    list,
  );
}
