// The side of a traffic draft, one tab at a time.

import { button, setPressed } from "../../../kit/controls";
import { h } from "../../../kit/dom";
import { icon } from "../../../kit/icons";
import { follow } from "../../../kit/state";
import { labelled } from "../../../kit/words";
import type { Tab } from "../store";
import { carsPanel } from "./cars";
import type { TrafficDraft } from "./draft";
import { railwaysPanel, walkersPanel } from "./entries";
import { levelPanel } from "./level";
import { judgePars, parsPanel } from "./pars";
import { textsPanel } from "./texts";

export function sidePanels(traffic: TrafficDraft): HTMLElement[] {
  const { store, closed } = traffic;
  const standing = judgePars(traffic);
  const contents: [Tab, ...HTMLElement[]][] = [
    ["traffic", carsPanel(traffic), railwaysPanel(traffic), walkersPanel(traffic)],
    ["level", levelPanel(traffic)],
    ["brief", textsPanel(traffic)],
    ["stars", parsPanel(traffic, standing)],
  ];
  const tabs = h("div", { class: "editor-tabs" });
  const pages = contents.map(([name, ...sections]) => {
    const page = h("div", { class: "editor-page" }, ...sections);
    const tab = button({ ...labelled(`editor-tab-${name}`), look: "chip" }, () => {
      store.tab.value = name;
    });
    tabs.append(tab, name === "stars" ? icon("warning") : "");
    follow(() => {
      setPressed(tab, store.tab.value === name);
      page.hidden = store.tab.value !== name;
    }, closed);
    return page;
  });
  follow(
    () => tabs.classList.toggle("unproven", typeof standing.value === "object" && !standing.value.proven),
    closed,
  );
  return [tabs, ...pages];
}
