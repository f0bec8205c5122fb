import { editor } from "../../backend/editor";
import type { DraftCard, EditorView, Opening } from "../../backend/generated";
import { button } from "../../kit/controls";
import type { Frame } from "../../kit/frame";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";
import type { DraftActions } from "../../shared/editor/drafts";
import { sendPendingWork } from "../../shared/saves/closing";
import type { Screen } from "../../shared/screen";
import { askWhatToMake } from "./dialogs";
import { showDraft } from "./screen";
import { DraftStore } from "./store";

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
  private store?: DraftStore;
  private isAsking = false;

  constructor(
    frame: Frame,
    private readonly host: Host,
  ) {
    const keys = KEYS.editor;
    this.enter = button({ ...labelled("editor-open"), icon: "build", look: "quiet", keys }, () =>
      this.start(),
    );
    this.back = button({ ...labelled("end-play-test"), icon: "left", keys }, () => this.show());
    this.back.classList.add("editor-back");
    this.back.hidden = true;
    frame.navigation.append(this.back);
    frame.utilities.append(this.enter);
  }

  /** Whether there is a draft, on the screen or in a play-test. */
  get isOpen(): boolean {
    return this.store !== undefined;
  }

  /** Closes the draft. `showNext` puts something else on the screen. */
  async leave(showNext: () => unknown): Promise<void> {
    await sendPendingWork();
    const wasEdited = this.store?.view.canUndo;
    await this.close();
    await showNext();
    if (wasEdited) toast(say("editor-draft-kept"));
  }

  /** Offers a new draft, and those that are kept. */
  async start(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      await sendPendingWork();
      const start = await askWhatToMake(!this.store, this);
      if (start) this.load(await editor.start(start));
    } finally {
      this.isAsking = false;
    }
  }

  async open({ id, isOpen }: DraftCard): Promise<void> {
    if (isOpen) this.show();
    else this.load(await editor.open(id));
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
    if (view) this.load(view);
    return this.isOpen;
  }

  private load(view: EditorView): void {
    this.setStore(new DraftStore(view));
    this.show();
  }

  private close(): Promise<void> {
    this.setStore(undefined);
    return editor.close();
  }

  private setStore(store: DraftStore | undefined): void {
    this.store = store;
    this.enter.hidden = this.isOpen;
  }

  private show(): void {
    const { store } = this;
    if (!store) return;
    showDraft(this.host.newScreen(), store, {
      startAnew: () => this.start(),
      save: (ask) => this.save(store, ask),
      playTest: () => this.playTest(store),
      close: () => this.leave(() => this.host.resume()),
    });
  }

  private async save(store: DraftStore, ask: boolean): Promise<void> {
    await store.change(() => editor.save(ask));
    toast(say("editor-saved", { file: store.view.file ?? "" }));
  }

  private async playTest(store: DraftStore): Promise<void> {
    await store.settled();
    const closed = this.host.play(await editor.playTest(), () => this.show());
    this.back.hidden = false;
    onClose(closed, () => {
      this.back.hidden = true;
    });
  }
}
