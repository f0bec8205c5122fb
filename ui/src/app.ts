import { files } from "./backend/files";
import type { LevelPlace, Opening, Scene } from "./backend/generated";
import { saves } from "./backend/saves";
import { sharing } from "./backend/sharing";
import type { Stage } from "./board/stage";
import { followAppearance } from "./kit/appearance";
import { button } from "./kit/controls";
import { closeDialogs } from "./kit/dialog";
import { h } from "./kit/dom";
import { explainReload, isReloaded, showFault, showWarnings } from "./kit/faults";
import type { Frame } from "./kit/frame";
import { KEYS } from "./kit/keymap";
import { takeLanguageChange } from "./kit/language";
import { prepareMusic } from "./kit/music/play";
import { muteButton } from "./kit/sound/controls";
import { prepareSound } from "./kit/sound/device";
import { labelled, say } from "./kit/words";
import { Editor } from "./screens/editor/editor";
import { showEnding } from "./screens/ending/ending";
import { helpButton, showGuide } from "./screens/guide/dialog";
import { watchMaps } from "./screens/map/screen";
import { showMenu } from "./screens/menu/menu";
import { showParking } from "./screens/parking/screen";
import { showTitle } from "./screens/title/screen";
import { sendPendingWork } from "./shared/saves/closing";
import type { MenuPage, PlayTest, Screen } from "./shared/screen";
import { settingsButton, showSettings } from "./shared/settings-dialog";
import { listenForPaste } from "./shared/sharing/codes";
import { offerSharedWork } from "./shared/sharing/offer";
import { offerReloads } from "./shared/sharing/reload";
import { showTraffic } from "./traffic-level";

/** Opens levels, and swaps one screen for the next. */
export class App {
  private shown = new AbortController();
  private readonly editor: Editor;
  private isAtTitle = false;
  /** That of the level on the screen, once it is known. */
  private place?: LevelPlace;

  constructor(
    private readonly frame: Frame,
    private readonly stage: Stage,
  ) {
    frame.navigation.append(
      button({ ...labelled("levels"), icon: "levels", keys: KEYS.levels }, () => this.showMenu()),
    );
    frame.utilities.append(
      button({ ...labelled("open-level"), icon: "open", look: "quiet", keys: KEYS.open }, () =>
        this.choose(),
      ),
    );
    this.editor = new Editor(frame, {
      newScreen: () => this.newScreen(),
      play: ({ scene }, test) => this.show(scene, test),
      resume: async () => this.open(await saves.resume()),
    });
  }

  /** To be called once the settings are read. */
  async start(): Promise<void> {
    followAppearance();
    prepareSound();
    prepareMusic();
    this.frame.utilities.append(muteButton(), helpButton(), settingsButton("quiet"));
    await Promise.all([
      watchMaps({ edit: (draft) => this.editor.load(draft), showGuide }),
      sharing.watchArrivals(() => void this.openArrival()),
    ]);
    listenForPaste(async (command) => this.open(await command()));
    const whereabouts = takeLanguageChange();
    await this.showFirst(isReloaded() && whereabouts !== "title");
    if (whereabouts) await showSettings();
  }

  /** A page that `resumes` goes on with what the page before it had open. */
  private async showFirst(resumes: boolean): Promise<void> {
    if (resumes) {
      void explainReload();
      if (await this.editor.resume()) return;
    }
    const named = await sharing.openArrival().catch(showFault);
    if (named) return this.open(named);
    if (await this.editor.resume()) return;
    if (resumes) await this.open(await saves.resume());
    else await this.showTitle();
  }

  private async openArrival(): Promise<void> {
    await sendPendingWork();
    // What a dialog is about will no longer be open.
    closeDialogs();
    const opening = await sharing.openArrival();
    if (opening) await this.open(opening);
  }

  private showTitle(): Promise<void> {
    return this.leaveDraft(() => {
      showTitle(this.newScreen(), {
        openFile: () => this.choose(),
        startEditor: () => this.editor.start(),
        showGuide,
      });
      this.isAtTitle = true;
    });
  }

  private showMenu(page?: MenuPage): Promise<void> {
    const host = {
      open: (opening: Opening) => this.open(opening),
      editor: this.editor,
      isAtTitle: this.isAtTitle,
      showTitle: () => sendPendingWork().then(() => this.showTitle()),
      showEnding: () => this.showEnding(),
      showGuide,
    };
    return showMenu(host, page);
  }

  private showEnding(): Promise<void> {
    return showEnding({
      go: async (command) => {
        closeDialogs();
        await this.open(await command());
      },
      showMenu: (page) => {
        closeDialogs();
        return this.showMenu(page);
      },
      startEditor: () => {
        closeDialogs();
        return this.editor.start();
      },
    });
  }

  private async choose(): Promise<void> {
    this.open(await files.openWithDialog());
  }

  /** Every level but a play-test comes through here, and takes the place of any draft. */
  private async open({ scene, warnings, sharedSlot }: Opening): Promise<void> {
    await this.leaveDraft(() => this.showPlace(this.show(scene)));
    if (sharedSlot !== null) await offerSharedWork(sharedSlot, scene.kind, (opening) => this.open(opening));
    showWarnings(warnings);
  }

  private async leaveDraft(showNext: () => unknown): Promise<void> {
    if (this.editor.isOpen) await this.editor.leave(showNext);
    else await showNext();
  }

  /** Adds a level's number, and its chapter or its pack, to its name. A pack that was opened as a whole shows its page. */
  private async showPlace(closed: AbortSignal): Promise<void> {
    const place = await saves.place();
    if (!place || closed.aborted) return;
    this.place = place;
    this.frame.title.append(
      h("small", {}, say("level-number", { number: place.number })),
      h("small", { class: "chapter" }, place.group),
    );
    if (place.isHard) {
      this.frame.title.append(
        h("small", { class: "hard", "data-tip": say("card-hard.tip") }, say("card-hard")),
      );
    }
    if (place.showsPack) await this.showMenu("pack");
  }

  private newScreen(): Screen {
    this.shown.abort();
    this.shown = new AbortController();
    this.frame.clear();
    this.isAtTitle = false;
    this.place = undefined;
    return {
      frame: this.frame,
      stage: this.stage,
      closed: this.shown.signal,
      open: (opening) => this.open(opening),
      showMenu: (page) => this.showMenu(page),
      place: () => this.place,
      showEnding: () => this.showEnding(),
    };
  }

  /** Returns the screen's lifetime. */
  private show(scene: Scene, test?: PlayTest): AbortSignal {
    const screen = { ...this.newScreen(), ...test };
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
