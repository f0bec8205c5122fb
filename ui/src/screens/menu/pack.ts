// The page of the pack that is being played.

import type { Menu, PackShelf } from "../../backend/generated";
import { packs } from "../../backend/packs";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { type Child, h } from "../../kit/dom";
import { labelled, say } from "../../kit/words";
import { countStars } from "../../shared/campaign/levels";
import { copyCode } from "../../shared/sharing/codes";
import { grid, levelCard, tally } from "./cards";
import type { PageContext } from "./context";
import { upNext } from "./up-next";

/** The way to the level that is up next, or else how the whole pack has gone. */
function onward({ cards }: PackShelf, { go }: PageContext): HTMLElement {
  const next = upNext(cards);
  if (!next) {
    const stars = countStars(cards);
    return h("p", { class: "note good" }, say(stars.earned < stars.offered ? "pack-won" : "pack-perfect"));
  }
  const label = labelled(cards.some(({ stars }) => stars.length > 0) ? "pack-next" : "pack-begin", {
    level: next.title,
  });
  return button({ ...label, icon: "play", look: "primary" }, () => go(() => saves.open(next.choice)));
}

export function packPage({ pack }: Menu, context: PageContext): Child[] {
  if (!pack) return [];
  const { name, author, brief, cards } = pack;
  const next = upNext(cards);
  const facts = [say("pack-levels", { count: cards.length }), author && say("by-author", { author })];
  const head = h(
    "div",
    { class: "row" },
    h("div", {}, h("h3", {}, name), h("p", {}, facts.filter(Boolean).join(" · "))),
    tally(cards),
    button({ ...labelled("pack-copy"), icon: "copy" }, () => copyCode(packs.code())),
    button({ ...labelled("pack-edit"), icon: "build" }, context.editing.editOpenPack),
  );
  const levels = cards.map((card, index) =>
    levelCard(card, context.go, { number: index + 1, isNext: card === next }),
  );
  return [
    h(
      "section",
      { class: "shelf pack" },
      head,
      brief && h("p", { class: "brief" }, brief),
      h("div", { class: "onward" }, onward(pack, context)),
      grid(levels),
    ),
  ];
}
