import { files } from "./backend/files";
import type { Opening, Scene } from "./backend/generated";
import { saves } from "./backend/saves";
import { sharing } from "./backend/sharing";
import type { Stage } from "./board/stage";
import { Editor } from "./editor/editor";
import { helpButton } from "./guide/dialog";
import { showMenu } from "./menu/menu";
import { showParking } from "./parking/screen";
import { handInWork } from "./saves/closing";
import { followAppearance } from "./settings/appearance";
import { settingsButton } from "./settings/dialog";
import { listenForPaste } from "./share/codes";
import { offerSharedWork } from "./share/offer";
import { offerReloads } from "./share/reload";
import { button } from "./shell/controls";
import { explainReload, isReloaded, showFault, showWarnings } from "./shell/faults";
import type { Frame } from "./shell/frame";
import { KEYS } from "./shell/keymap";
import type { Screen } from "./shell/screen";
import { muteButton } from "./sound/controls";
import { prepareSound } from "./sound/play";
import { showTraffic } from "./traffic/screen";

/** Opens levels, and swaps one screen for the next. */
export class App {
  private shown = new AbortController();
  private readonly editor: Editor;

  constructor(
    private readonly frame: Frame,
    private readonly stage: Stage,
  ) {
    frame.navigation.append(
      button({ label: "Levels", icon: "levels", tip: "Choose a level", keys: KEYS.levels }, () =>
        this.showMenu(),
      ),
      button({ label: "Open…", icon: "open", tip: "Open a level file", keys: KEYS.open }, () =>
        this.choose(),
      ),
    );
    this.editor = new Editor(frame, {
      newScreen: () => this.newScreen(),
      play: ({ scene }, endTest) => this.show(scene, endTest),
      resume: async () => this.open(await saves.resume()),
    });
  }

  /** To be called once the settings are read. */
  async start(): Promise<void> {
    followAppearance();
    prepareSound();
    this.frame.utilities.append(muteButton(), helpButton(), settingsButton("quiet"));
    await sharing.watchArrivals(() => void this.openArrival());
    listenForPaste(async (command) => this.open(await command()));
    if (isReloaded()) {
      void explainReload();
      if (await this.editor.resume()) return;
    }
    const named = await sharing.openArrival().catch(showFault);
    if (named || !(await this.editor.resume())) this.open(named ?? (await saves.resume()));
  }

  private async openArrival(): Promise<void> {
    await handInWork();
    // What a dialog is about will no longer be on the table.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const opening = await sharing.openArrival();
    if (opening) await this.open(opening);
  }

  private showMenu(): Promise<void> {
    return showMenu((opening) => this.open(opening), this.editor);
  }

  private async choose(): Promise<void> {
    this.open(await files.openWithDialog());
  }

  /** Every level but a play-test comes through here, and takes the place of any draft. */
  private async open({ scene, warnings, sharedSlot }: Opening): Promise<void> {
    if (this.editor.isOpen) await this.editor.leave(() => this.show(scene));
    else this.show(scene);
    if (sharedSlot !== null) await offerSharedWork(sharedSlot, scene.kind, (opening) => this.open(opening));
    showWarnings(warnings);
  }

  private newScreen(): Screen {
    this.shown.abort();
    this.shown = new AbortController();
    this.frame.clear();
    return {
      frame: this.frame,
      stage: this.stage,
      closed: this.shown.signal,
      open: (opening) => this.open(opening),
      showMenu: () => this.showMenu(),
    };
  }

  /** Returns the screen's lifetime. */
  private show(scene: Scene, endTest?: () => void): AbortSignal {
    const screen = { ...this.newScreen(), endTest };
    switch (scene.kind) {
      case "parking":
        showParking(screen, scene.setting, scene.standing);
        break;
      case "traffic":
        showTraffic(screen, scene.level, scene.design);
        break;
    }
    offerReloads(screen);
    return screen.closed;
  }
}
