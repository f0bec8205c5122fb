import { editor } from "../backend/editor";
import type { DraftCard, EditorView, Opening } from "../backend/generated";
import { handInWork } from "../saves/closing";
import { button } from "../shell/controls";
import type { Frame } from "../shell/frame";
import { KEYS } from "../shell/keymap";
import { onClose, type Screen } from "../shell/screen";
import { toast } from "../shell/toast";
import { Desk } from "./desk";
import { askWhatToMake } from "./dialogs";
import type { DraftActions } from "./drafts";
import { showDraft } from "./screen";

/** What the editor needs from the app. */
export interface Host {
  /** Ends the screen that is showing. */
  newScreen(): Screen;
  /** Shows the real playing screen, and returns its lifetime. */
  play(opening: Opening, endTest: () => void): AbortSignal;
  /** Goes back to the level that was played last. */
  resume(): Promise<void>;
}

/** A draft's life: its start, its play-tests, its file and its end. Rust keeps every change among the saves. */
export class Editor implements DraftActions {
  private readonly enter: HTMLButtonElement;
  private readonly back: HTMLButtonElement;
  private desk?: Desk;
  private isAsking = false;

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

  /** Closes the draft. `showNext` puts something else on the screen. */
  async leave(showNext: () => unknown): Promise<void> {
    await handInWork();
    const wasEdited = this.desk?.view.canUndo;
    await this.close();
    await showNext();
    if (wasEdited) toast("Your draft is kept. You will find it under Editor.");
  }

  /** Offers a new draft, and those that are kept. */
  async start(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      await handInWork();
      const start = await askWhatToMake(!this.desk, this);
      if (start) this.takeUp(await editor.start(start));
    } finally {
      this.isAsking = false;
    }
  }

  async open({ id, isOpen }: DraftCard): Promise<void> {
    if (isOpen) this.show();
    else this.takeUp(await editor.open(id));
  }

  async remove({ id, isOpen }: DraftCard): Promise<void> {
    await editor.delete(id);
    if (!isOpen) return;
    await this.close();
    await this.host.resume();
  }

  /** Takes up the draft that an earlier page or run of the game has left open. Resolves to whether there is one. */
  async resume(): Promise<boolean> {
    const view = await editor.resume();
    if (view) this.takeUp(view);
    return this.isOpen;
  }

  private takeUp(view: EditorView): void {
    this.setDesk(new Desk(view));
    this.show();
  }

  private close(): Promise<void> {
    this.setDesk(undefined);
    return editor.close();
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
      close: () => this.leave(() => this.host.resume()),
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
