// The title screen. It has the whole window.

import type { Menu, Opening } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { button } from "../../kit/controls";
import { focusWhenOnTop } from "../../kit/dialog";
import { fill, h } from "../../kit/dom";
import { moveFocusByArrows } from "../../kit/focus";
import { type IconName, icon } from "../../kit/icons";
import { KEYS, type Keys } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { onKeys } from "../../kit/shortcuts";
import { muteButton } from "../../kit/sound/controls";
import { labelled, type PlainId, say } from "../../kit/words";
import { allCards, isWon } from "../../shared/campaign/levels";
import { setTopic } from "../../shared/help-topic";
import { logo } from "../../shared/logo";
import type { MenuPage, Screen } from "../../shared/screen";
import { settingsButton } from "../../shared/settings-dialog";
import { fetchTown, showTown } from "./town";

/** What the title needs from the app. */
export interface Host {
  openFile(): unknown;
  startEditor(): unknown;
  showGuide(): void;
}

/** Whether the player has yet to do anything. */
function isNewcomer({ scene }: Opening, { chapters }: Menu): boolean {
  const levels = allCards(chapters);
  const isUntouched = scene.kind === "traffic" && scene.design.cost === 0;
  return isUntouched && levels[0]?.isOpen === true && !levels.some(isWon);
}

/** It works at once, and gets its words when the level to play is known. */
function playButton({ open, closed }: Screen, resumed: Promise<Opening>): HTMLButtonElement {
  const words = h("span", { class: "words" });
  const play = button(
    { ...labelled("title-play"), look: "primary", content: [icon("play"), words] },
    async () => {
      const opening = await resumed;
      if (!closed.aborted) open(opening);
    },
  );
  void resumed.then(async (opening) => {
    const { scene } = opening;
    const name = scene.kind === "traffic" ? scene.level.name : scene.setting.title;
    const label = say(isNewcomer(opening, await saves.menu([])) ? "title-play" : "title-continue");
    Object.assign(play, { ariaLabel: label, ariaDescription: name });
    fill(words, h("strong", {}, label), h("span", {}, name));
  });
  return play;
}

function waysOn({ showMenu }: Screen): HTMLElement {
  const way = (id: PlainId, icon: IconName, page: MenuPage, keys?: Keys): HTMLElement =>
    button({ ...labelled(id), icon, keys }, () => showMenu(page));
  return h(
    "div",
    { class: "ways" },
    way("title-map", "map", "map", KEYS.levels),
    way("menu-daily", "dice", "generated"),
    way("menu-lots", "parking", "lots"),
    way("menu-yours", "build", "yours"),
  );
}

export function showTitle(screen: Screen, host: Host): void {
  const { frame, closed } = screen;
  setTopic("building");
  const town = fetchTown();
  // The button's words take a look at the whole menu, which would hold up the first frame.
  const play = playButton(
    screen,
    saves.resume().finally(() => town.catch(() => {})),
  );
  const utilities = h(
    "div",
    { class: "utilities" },
    settingsButton(),
    button({ label: say("help"), icon: "help", keys: KEYS.help }, host.showGuide),
    muteButton(closed),
  );
  const tagline = h("p", {}, say("title-tagline"));
  const panel = h("section", { class: "title-screen" }, logo(), tagline, play, waysOn(screen), utilities);
  moveFocusByArrows(panel);
  // For when a click has taken the focus away.
  onKeys(KEYS.move, () => panel.contains(document.activeElement) || play.focus(), closed);
  onKeys(KEYS.click, () => play.click(), closed);
  onKeys(KEYS.open, host.openFile, closed);
  onKeys(KEYS.editor, host.startEditor, closed);

  document.body.classList.add("at-title");
  frame.board.inert = true;
  onClose(closed, () => {
    document.body.classList.remove("at-title");
    frame.board.inert = false;
  });
  frame.overlay.append(panel);
  focusWhenOnTop(play);
  void town.then((scene) => closed.aborted || showTown(screen, scene));
}
