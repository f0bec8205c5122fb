// The level menu. It covers the window, and the level stays as it is behind it.

import type { Menu, Opening } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button, setPressed } from "../../kit/controls";
import { focusWhenOnTop, showModal } from "../../kit/dialog";
import { type Child, fill, h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { moveFocusByArrows } from "../../kit/focus";
import { icon } from "../../kit/icons";
import { KEYS } from "../../kit/keymap";
import { labelled, say } from "../../kit/words";
import { closingFirst } from "../../shared/editor/drafts";
import type { Go } from "../../shared/screen";
import { settingsButton } from "../../shared/settings-dialog";
import { listenForPaste } from "../../shared/sharing/codes";
import { latestDays } from "./calendar";
import { forgetCards, tally } from "./cards";
import { type EditorActions, PAGES, type Page } from "./pages";

function logo(): HTMLElement {
  return h("h2", { class: "logo" }, h("span", { class: "lamps" }, h("i"), h("i"), h("i")), "Greenwave");
}

export async function showMenu(
  open: (opening: Opening) => void,
  editor: EditorActions,
  showGuide: () => void,
): Promise<void> {
  if (document.querySelector("dialog.menu")) return;
  const [rail, content] = [h("nav", {}, logo()), h("div", { class: "pages", tabindex: -1 })];
  const dialog = h("dialog", { class: "menu", "aria-label": say("levels") }, rail, content);
  dialog.addEventListener("close", () => forgetCards(content));
  moveFocusByArrows(dialog);
  // It opens before the saves are read, so that news of them appears above it.
  showModal(dialog);

  const go: Go = async (command) => {
    if (dialog.getAttribute("aria-busy")) return;
    dialog.setAttribute("aria-busy", "true");
    try {
      const opening = await command();
      if (dialog.open) dialog.close();
      open(opening);
    } catch (reason) {
      // These are told in ways that the menu would hide.
      if (failedAs(reason, "broken", "refused")) dialog.remove();
      throw reason;
    } finally {
      dialog.removeAttribute("aria-busy");
    }
  };
  listenForPaste(go, dialog);
  const menu = await saves.menu(latestDays().map(({ date }) => date)).catch((reason: unknown) => {
    dialog.remove();
    throw reason;
  });
  const back = button({ ...labelled("menu-back"), icon: "left" }, () => dialog.close());
  back.classList.add("back");
  const editing: EditorActions = {
    ...closingFirst(editor, () => dialog.close()),
    start: () => {
      dialog.close();
      return editor.start();
    },
  };
  showPages(menu, (page) => page.content(menu, go, editing), rail, content);
  rail.append(
    back,
    button({ label: say("help"), icon: "help", keys: KEYS.help }, showGuide),
    settingsButton(),
  );
}

function showPages(
  menu: Menu,
  contentOf: (page: Page) => Child[],
  rail: HTMLElement,
  content: HTMLElement,
): void {
  const show = (page: Page): void => {
    for (const [index, tab] of tabs.entries()) setPressed(tab, PAGES[index] === page);
    forgetCards(content);
    fill(content, ...contentOf(page));
    content.scrollTop = 0;
    const card = content.querySelector<HTMLElement>(".next") ?? content.querySelector<HTMLElement>(".open");
    if (card && card.getBoundingClientRect().bottom > innerHeight) card.scrollIntoView({ block: "center" });
    focusWhenOnTop(card ?? content);
  };
  const tabs = PAGES.map((page) => {
    const builtIn = page.cards(menu).filter(({ choice }) => choice.kind !== "made-lot");
    const label = h("span", { class: "stack" }, say(page.title), page.hasTally && tally(builtIn));
    const tab = button({ ...labelled(page.title), content: [icon(page.icon), label] }, () => show(page));
    tab.classList.add("tab");
    return tab;
  });
  rail.append(...tabs);
  show(PAGES.find((page) => page.cards(menu).some(({ isOpen }) => isOpen)) ?? PAGES[0]);
}
