import { editor } from "../backend/editor";
import type { Opening } from "../backend/generated";
import { button } from "../shell/controls";
import type { Frame } from "../shell/frame";
import { KEYS } from "../shell/keymap";
import { onClose, type Screen } from "../shell/screen";
import { toast } from "../shell/toast";
import { Desk } from "./desk";
import { askAboutChanges, askWhatToMake } from "./dialogs";
import { showDraft } from "./screen";

/** What the editor needs from the app. None of these asks about unsaved work. */
export interface Host {
  /** Ends the screen that is showing. */
  newScreen(): Screen;
  /** Shows the real playing screen, and returns its lifetime. */
  play(opening: Opening, endTest: () => void): AbortSignal;
  /** Goes back to the level that was played last. */
  resume(): Promise<void>;
}

/** A draft's life: its start, its play-tests, saving it, and the question before it is dropped. */
export class Editor {
  private readonly enter: HTMLButtonElement;
  private readonly back: HTMLButtonElement;
  private desk?: Desk;
  private question?: Promise<boolean>;

  constructor(
    frame: Frame,
    private readonly host: Host,
  ) {
    const keys = KEYS.editor;
    this.enter = button({ label: "Editor", icon: "build", tip: "Make a level", keys }, () => this.start());
    this.back = button({ label: "Back to the editor", icon: "left", tip: "End the play-test", keys }, () =>
      this.show(),
    );
    this.back.classList.add("editor-back");
    this.back.hidden = true;
    frame.navigation.append(this.enter, this.back);
  }

  /** Whether there is a draft, on the screen or in a play-test. */
  get isOpen(): boolean {
    return this.desk !== undefined;
  }

  /** Drops the draft, after a question if it is unsaved. Resolves to false if the player keeps it. */
  async leave(): Promise<boolean> {
    if (!this.desk) return true;
    if (!(await this.mayDrop())) return false;
    this.setDesk(undefined);
    await editor.drop();
    return true;
  }

  /** Those who come while the question is open get the same answer. */
  private mayDrop(): Promise<boolean> {
    this.question ??= this.ask().finally(() => {
      this.question = undefined;
    });
    return this.question;
  }

  private async ask(): Promise<boolean> {
    const { desk } = this;
    await desk?.settled();
    if (!desk?.view.isUnsaved) return true;
    // The question is about the draft, and the play-test may have left the table already.
    if (!this.back.hidden) this.show();
    const answer = await askAboutChanges(desk.view);
    if (answer === "save") await this.save(desk, false);
    return answer !== undefined;
  }

  async start(): Promise<void> {
    const start = await askWhatToMake(!this.desk);
    if (!start || !(await this.mayDrop())) return;
    this.setDesk(new Desk(await editor.start(start, () => this.closeWindow())));
    this.show();
  }

  /** Takes up the draft that an earlier page has left. Resolves to whether there is one. */
  async resume(): Promise<boolean> {
    const view = await editor.resume(() => this.closeWindow());
    if (view) this.setDesk(new Desk(view));
    this.show();
    return this.isOpen;
  }

  private async closeWindow(): Promise<void> {
    if (await this.leave()) await editor.closeWindow();
  }

  private setDesk(desk: Desk | undefined): void {
    this.desk = desk;
    this.enter.hidden = this.isOpen;
  }

  private show(): void {
    const { desk } = this;
    if (!desk) return;
    showDraft(this.host.newScreen(), desk, {
      startAnew: () => this.start(),
      save: (ask) => this.save(desk, ask),
      playTest: () => this.playTest(desk),
      close: async () => {
        if (await this.leave()) await this.host.resume();
      },
    });
  }

  private async save(desk: Desk, ask: boolean): Promise<void> {
    await desk.change(() => editor.save(ask));
    toast(`Saved as ${desk.view.file}.`);
  }

  private async playTest(desk: Desk): Promise<void> {
    await desk.settled();
    const closed = this.host.play(await editor.playTest(), () => this.show());
    this.back.hidden = false;
    onClose(closed, () => {
      this.back.hidden = true;
    });
  }
}
