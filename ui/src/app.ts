import { files } from "./backend/files";
import type { Opening, Scene } from "./backend/generated";
import { saves } from "./backend/saves";
import { sharing } from "./backend/sharing";
import type { Stage } from "./board/stage";
import { followAppearance } from "./kit/appearance";
import { button } from "./kit/controls";
import { explainReload, isReloaded, showFault, showWarnings } from "./kit/faults";
import type { Frame } from "./kit/frame";
import { KEYS } from "./kit/keymap";
import { muteButton } from "./kit/sound/controls";
import { prepareSound } from "./kit/sound/play";
import { labelled } from "./kit/words";
import { Editor } from "./screens/editor/editor";
import { helpButton, showGuide } from "./screens/guide/dialog";
import { showMenu } from "./screens/menu/menu";
import { showParking } from "./screens/parking/screen";
import { sendPendingWork } from "./shared/saves/closing";
import type { Screen } from "./shared/screen";
import { settingsButton } from "./shared/settings-dialog";
import { listenForPaste } from "./shared/sharing/codes";
import { offerSharedWork } from "./shared/sharing/offer";
import { offerReloads } from "./shared/sharing/reload";
import { showTraffic } from "./traffic-level";

/** Opens levels, and swaps one screen for the next. */
export class App {
  private shown = new AbortController();
  private readonly editor: Editor;

  constructor(
    private readonly frame: Frame,
    private readonly stage: Stage,
  ) {
    frame.navigation.append(
      button({ ...labelled("levels"), icon: "levels", keys: KEYS.levels }, () => this.showMenu()),
      button({ ...labelled("open-level"), icon: "open", keys: KEYS.open }, () => this.choose()),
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
    await sendPendingWork();
    // What a dialog is about will no longer be open.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const opening = await sharing.openArrival();
    if (opening) await this.open(opening);
  }

  private showMenu(): Promise<void> {
    return showMenu((opening) => this.open(opening), this.editor, showGuide);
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
