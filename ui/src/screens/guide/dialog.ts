import { button, setPressed } from "../../kit/controls";
import { showModal } from "../../kit/dialog";
import { fill, h } from "../../kit/dom";
import { following } from "../../kit/focus";
import { KEYS } from "../../kit/keymap";
import { chord } from "../../kit/shortcuts";
import { labelled, say } from "../../kit/words";
import { type PageName, topic } from "../../shared/help-topic";
import { PAGES } from "./pages";

const NAMES = Object.keys(PAGES) as PageName[];

/** Left and right turn the pages. The page has the focus, so up and down scroll it. */
export function showGuide(): void {
  const { page: first, level } = topic();
  const page = h("div", { class: "page", role: "region", tabindex: 0, autofocus: true });
  let shown = first;
  const show = (name: PageName): void => {
    shown = name;
    for (const [index, tab] of tabs.entries()) setPressed(tab, NAMES[index] === name);
    fill(page, ...PAGES[name].columns(level).map((sections) => h("div", {}, ...sections)));
    page.ariaLabel = say(`guide-page-${name}`);
    page.scrollTop = 0;
    page.focus();
  };
  const tabs = NAMES.map((name) =>
    button({ label: say(`guide-page-${name}`), icon: PAGES[name].icon }, () => show(name)),
  );
  const close = button({ ...labelled("guide-close"), icon: "close", look: "quiet", keys: KEYS.help }, () =>
    dialog.close(),
  );
  const dialog = h(
    "dialog",
    { class: "guide", "aria-label": say("help") },
    h("nav", {}, h("h2", {}, say("help")), ...tabs, close),
    page,
  );
  dialog.addEventListener("keydown", (event) => {
    const pressed = chord(event);
    if (pressed === "ArrowLeft" || pressed === "ArrowRight")
      show(following(NAMES, shown, pressed === "ArrowLeft" ? -1 : 1) ?? shown);
  });
  showModal(dialog);
  show(first);
}

export function helpButton(): HTMLButtonElement {
  return button({ ...labelled("help"), icon: "help", look: "quiet", keys: KEYS.help }, showGuide);
}
