// The campaign's page of the menu, as a map or as a list.

import type { Menu } from "../../backend/generated";
import { button, setPressed } from "../../kit/controls";
import { type Child, h } from "../../kit/dom";
import { setSetting, setting } from "../../kit/settings";
import { labelled } from "../../kit/words";
import { finaleOf, isWon } from "../../shared/campaign/levels";
import { chapterSection } from "./cards";
import type { PageContext } from "./context";
import { mapPage } from "./map";

const VIEWS = ["map", "list"] as const;

type View = (typeof VIEWS)[number];

export function setCampaignView(view: View): void {
  setSetting("campaign", view);
}

/** The switch between the views, after the way to the ending once that is earned. */
function controls({ chapters }: Menu, shown: View, { refresh, showEnding }: PageContext): HTMLElement {
  const choices = VIEWS.map((view) => {
    const choice = button({ ...labelled(`campaign-view-${view}`), icon: view }, () => {
      setCampaignView(view);
      refresh();
    });
    setPressed(choice, view === shown);
    return choice;
  });
  const finale = finaleOf(chapters);
  return h(
    "div",
    { class: "campaign-controls" },
    finale && isWon(finale) && button({ ...labelled("ending"), icon: "trophy" }, showEnding),
    h("div", { class: "views" }, ...choices),
  );
}

export function campaignPage(menu: Menu, context: PageContext): Child[] {
  const [{ chapters }, { go, map, closed }] = [menu, context];
  const view = setting("campaign", VIEWS);
  const corner = controls(menu, view, context);
  if (view === "map") return [mapPage(chapters, map, go, corner, closed)];
  return [corner, h("div", {}, ...chapters.map((chapter) => chapterSection(chapter, chapters, go)))];
}
