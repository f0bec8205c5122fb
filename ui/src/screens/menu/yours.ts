// The page of the player's own drafts, levels and packs.

import { files } from "../../backend/files";
import type { Holding, Menu, RecentLevel } from "../../backend/generated";
import { sharing } from "../../backend/sharing";
import { button } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { refill } from "../../kit/focus";
import { type IconName, icon } from "../../kit/icons";
import { labelled, type PlainId, say } from "../../kit/words";
import { type DraftActions, listDrafts } from "../../shared/editor/drafts";
import { star, starRow } from "../../shared/progress/stars";
import type { Go } from "../../shared/screen";
import { askForCode } from "../../shared/sharing/codes";
import { forgetThumbnails, lazyThumbnail } from "../../shared/thumbnail";
import { grid, levelCard, section } from "./cards";
import type { PageContext } from "./context";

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

function standing(holds: Holding): Child[] {
  switch (holds.kind) {
    case "level":
      return [starRow(holds.offered, holds.stars)];
    case "pack":
      return [
        h("span", { class: "tally" }, star(holds.earned > 0), say("star-tally", holds)),
        h("small", {}, say("pack-won-of", holds)),
      ];
    case "lots":
      return [h("small", {}, say("lots-solved", { solved: holds.solved, lots: holds.count }))];
    case "unreadable":
      return [icon("warning"), h("small", {}, say("recent-unreadable"))];
  }
}

/** What it holds is read only when it comes into view. */
function recentCard({ key, title, path }: RecentLevel, go: Go, forget: () => unknown): HTMLElement {
  const [row, flag] = [
    h("span", { class: "row" }),
    h("span", { class: "flag", hidden: true }, say("pack-flag")),
  ];
  const picture = lazyThumbnail(async () => {
    const { picture, holds } = await sharing.recentCard(key);
    fill(row, ...standing(holds));
    flag.hidden = holds.kind !== "pack" && holds.kind !== "lots";
    return picture;
  });
  const origin = h(
    "span",
    { class: "name origin" },
    h("span", {}, path?.split(/[/\\]/).at(-1) ?? say("recent-pasted")),
  );
  const content = [picture, flag, h("span", { class: "name" }, h("span", {}, title)), origin, row];
  const card = button({ id: `open ${key}`, label: title, tip: path ?? undefined, content }, () =>
    go(() => sharing.openRecent(key)),
  );
  card.classList.add("card");
  const remove = button({ ...labelled("recent-forget", { title }), icon: "close", look: "quiet" }, forget);
  return h("li", {}, card, remove);
}

/** It stays hidden while there are none. */
function recentLevels(go: Go): HTMLElement {
  const list = h("ul", { class: "cards recent" });
  const whole = section(say("menu-recent"), say("menu-recent-summary"), [], list);
  const refresh = async (): Promise<void> => {
    const levels = await sharing.recent();
    forgetThumbnails(list);
    refill(
      list,
      ...levels.map((level) => recentCard(level, go, () => sharing.forgetRecent(level.key).then(refresh))),
    );
    whole.hidden = levels.length === 0;
  };
  whole.hidden = true;
  void refresh();
  return whole;
}

export function yoursPage({ example }: Menu, { go, editing }: PageContext): Child[] {
  const ways = [
    way("make-level", "build", editing.start),
    way("make-pack", "layers", editing.startPack),
    way("menu-open-file", "open", () => go(files.openWithDialog)),
    way("menu-open-map", "map", () => go(files.openWithDialog)),
    way("menu-paste", "paste", () => askForCode(go)),
  ];
  return [
    section(say("menu-yours"), say("menu-yours-summary"), [], grid(ways)),
    recentLevels(go),
    drafts(editing),
    section(say("menu-example"), say("menu-example-summary"), [], grid([levelCard(example, go)])),
  ];
}
