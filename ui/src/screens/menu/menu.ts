// The level menu. It covers the window, and the level stays as it is behind it.

import type { CampaignMap, Menu, Opening } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button, setPressed } from "../../kit/controls";
import { focusWhenOnTop, showModal } from "../../kit/dialog";
import { fill, h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { moveFocusByArrows } from "../../kit/focus";
import { icon } from "../../kit/icons";
import { KEYS } from "../../kit/keymap";
import { onClose, within } from "../../kit/lifetime";
import { labelled, say } from "../../kit/words";
import { mapOf } from "../../shared/campaign/island";
import { closingFirst } from "../../shared/editor/drafts";
import { logo } from "../../shared/logo";
import type { Go, MenuPage } from "../../shared/screen";
import { settingsButton } from "../../shared/settings-dialog";
import { listenForPaste } from "../../shared/sharing/codes";
import { latestDays } from "./calendar";
import { setCampaignView } from "./campaign";
import { forgetCards, tally } from "./cards";
import type { EditorActions, PageContext } from "./context";
import { type Page, pagesOf } from "./pages";

/** What the menu needs from the app. */
export interface Host {
  open(opening: Opening): void;
  editor: EditorActions;
  /** Whether it is the title that lies behind the menu. */
  isAtTitle: boolean;
  showTitle(): unknown;
  showEnding(): unknown;
  showGuide(): void;
}

async function readMenu(): Promise<[Menu, CampaignMap]> {
  const menu = await saves.menu(latestDays().map(({ date }) => date));
  return [menu, await mapOf(menu.chapters)];
}

/** It opens at `first`, or else at the page of the level that is open. */
export async function showMenu(host: Host, first?: MenuPage): Promise<void> {
  if (document.querySelector("dialog.menu[open]")) return;
  const { open, editor, isAtTitle, showTitle, showEnding, showGuide } = host;
  const home = button({ ...labelled("menu-title"), content: [logo()] }, () => {
    dialog.close();
    return isAtTitle || showTitle();
  });
  home.classList.add("home");
  const [rail, content] = [h("nav", {}, home), h("div", { class: "pages", tabindex: -1 })];
  const dialog = h("dialog", { class: "menu whole-window", "aria-label": say("levels") }, rail, content);
  const shown = new AbortController();
  onClose(shown.signal, () => forgetCards(content));
  dialog.addEventListener("close", () => shown.abort());
  const discard = (): void => {
    dialog.remove();
    shown.abort();
  };
  moveFocusByArrows(dialog);
  // It opens before the saves are read, so that news of them appears above it.
  showModal(dialog);
  content.focus();

  const go: Go = async (command) => {
    if (dialog.getAttribute("aria-busy")) return;
    dialog.setAttribute("aria-busy", "true");
    try {
      const opening = await command();
      if (dialog.open) dialog.close();
      open(opening);
    } catch (reason) {
      // These are told in ways that the menu would hide.
      if (failedAs(reason, "broken", "refused")) discard();
      throw reason;
    } finally {
      dialog.removeAttribute("aria-busy");
    }
  };
  listenForPaste(go, dialog);
  const [menu, map] = await readMenu().catch((reason: unknown) => {
    discard();
    throw reason;
  });
  if (!dialog.open) return;
  const backLabel = labelled(isAtTitle ? "menu-back-to-title" : "menu-back");
  const back = button({ ...backLabel, icon: "left" }, () => dialog.close());
  back.classList.add("back");
  const closing = (action: () => unknown) => (): unknown => {
    dialog.close();
    return action();
  };
  const editing: EditorActions = {
    ...closingFirst(editor, () => dialog.close()),
    start: closing(() => editor.start()),
    startPack: closing(() => editor.startPack()),
    editOpenPack: closing(() => editor.editOpenPack()),
  };
  if (first === "map") setCampaignView("map");
  const show = addTabs(menu, { map, go, editing, showEnding, closed: shown.signal }, rail, content);
  const isFirst = (page: Page): boolean =>
    first ? page.name === first : page.hasOpenLevel?.(menu) || page.cards(menu).some(({ isOpen }) => isOpen);
  const pages = pagesOf(menu);
  show(pages.find(isFirst) ?? pages[0]);
  rail.append(
    back,
    button({ label: say("help"), icon: "help", keys: KEYS.help }, showGuide),
    settingsButton(),
  );
}

/** Returns the function that turns to a page. */
function addTabs(
  menu: Menu,
  context: Omit<PageContext, "refresh">,
  rail: HTMLElement,
  content: HTMLElement,
): (page: Page) => void {
  const pages = pagesOf(menu);
  let shown: AbortController | undefined;
  const show = (page: Page): void => {
    for (const [index, tab] of tabs.entries()) setPressed(tab, pages[index] === page);
    shown?.abort();
    shown = within(context.closed);
    forgetCards(content);
    fill(content, ...page.content(menu, { ...context, closed: shown.signal, refresh: () => show(page) }));
    content.scrollTop = 0;
    const card = content.querySelector<HTMLElement>(".next") ?? content.querySelector<HTMLElement>(".open");
    if (card && card.getBoundingClientRect().bottom > innerHeight) card.scrollIntoView({ block: "center" });
    focusWhenOnTop(card ?? content);
  };
  const tabs = pages.map((page) => {
    const stars = page.hasTally ? tally(page.cards(menu)) : page.tally?.(menu);
    const title = (page.name === "pack" && menu.pack?.name) || say(page.title);
    const label = h("span", { class: "stack" }, h("span", {}, title), stars);
    const tab = button({ ...labelled(page.title), content: [icon(page.icon), label] }, () => show(page));
    tab.classList.add("tab");
    return tab;
  });
  rail.append(...tabs);
  return show;
}
