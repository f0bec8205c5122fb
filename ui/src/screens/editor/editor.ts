import { editor } from "../../backend/editor";
import type { Demonstration, DraftCard, EditorView, Opening, PackDraftView } from "../../backend/generated";
import type { Mirror } from "../../backend/mirror";
import { packs } from "../../backend/packs";
import { button } from "../../kit/controls";
import type { Frame } from "../../kit/frame";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";
import type { DraftActions } from "../../shared/editor/drafts";
import { sendPendingWork } from "../../shared/saves/closing";
import type { PlayTest, Screen } from "../../shared/screen";
import { askWhatToMake } from "./dialogs";
import type { FileActions } from "./file-buttons";
import { showPack } from "./pack/screen";
import { PackStore } from "./pack/store";
import { showDraft } from "./screen";
import { DraftStore } from "./store";

/** What the editor needs from the app. */
export interface Host {
  /** Ends the screen that is showing. */
  newScreen(): Screen;
  /** Shows the real playing screen, and returns its lifetime. */
  play(opening: Opening, test: PlayTest): AbortSignal;
  /** Goes back to the level that was played last. */
  resume(): Promise<void>;
}

/** A draft's life: its start, its play-tests, its file and its end. Rust keeps every change among the saves. */
export class Editor implements DraftActions {
  private readonly enter: HTMLButtonElement;
  private readonly back: HTMLButtonElement;
  private store?: DraftStore;
  /** With a `store` too, that is one of the pack's levels. */
  private pack?: PackStore;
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
    return this.store !== undefined || this.pack !== undefined;
  }

  /** Closes the draft. `showNext` puts something else on the screen. */
  async leave(showNext: () => unknown): Promise<void> {
    await sendPendingWork();
    const wasEdited = this.store?.view.canUndo || this.pack?.view.canUndo;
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
      const start = await askWhatToMake(!this.isOpen, this);
      if (start === "pack") await this.startPack();
      else if (start) this.load(await editor.start(start));
    } finally {
      this.isAsking = false;
    }
  }

  async startPack(): Promise<void> {
    await sendPendingWork();
    this.loadPack(await packs.start(false));
  }

  /** The pack that is being played. */
  async editOpenPack(): Promise<void> {
    this.loadPack(await packs.start(true));
  }

  async open({ id, isOpen, holds }: DraftCard): Promise<void> {
    if (isOpen) this.show();
    else if (holds.kind === "pack") this.loadPack(await packs.open(id));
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
    const pack = await packs.resume();
    const view = pack ? null : await editor.resume();
    if (pack) this.loadPack(pack);
    else if (view) this.load(view);
    return this.isOpen;
  }

  /** Shows a draft that Rust has just opened. `pack` is the one that the level belongs to. */
  load(view: EditorView, pack?: PackStore): void {
    this.hold(new DraftStore(view), pack);
    this.show();
  }

  private loadPack(view: PackDraftView): void {
    this.hold(undefined, new PackStore(view));
    this.show();
  }

  private close(): Promise<void> {
    this.hold(undefined, undefined);
    return editor.close();
  }

  private hold(store: DraftStore | undefined, pack: PackStore | undefined): void {
    [this.store, this.pack] = [store, pack];
    this.enter.hidden = this.isOpen;
  }

  private show(): void {
    if (this.store) this.showLevel(this.store);
    else if (this.pack) this.showPack(this.pack);
  }

  private fileActions<View extends { file: string | null }>(
    store: Mirror<View>,
    save: (ask: boolean) => Promise<View>,
  ): FileActions {
    return {
      startAnew: () => this.start(),
      save: async (ask) => {
        await store.change(() => save(ask));
        toast(say("editor-saved", { file: store.view.file ?? "" }));
      },
      close: () => this.leave(() => this.host.resume()),
    };
  }

  private showPack(pack: PackStore): void {
    showPack(this.host.newScreen(), pack, {
      ...this.fileActions(pack, packs.save),
      editLevel: async (index) => {
        await sendPendingWork();
        this.load(await packs.editLevel(index), pack);
      },
    });
  }

  private showLevel(store: DraftStore): void {
    const screen = this.host.newScreen();
    const back = (): Promise<void> => sendPendingWork().then(() => void this.resume());
    showDraft(screen, store, {
      ...this.fileActions(store, editor.save),
      pack: this.pack && { name: this.pack.view.name, back },
      playTest: () => this.playTest(store),
      watchWin: (atPar) => this.playTest(store, () => editor.watchWin(atPar)),
      watchSolution: () => this.playTest(store, undefined, true),
      playSaved: async () => screen.open(await store.ask(editor.playSaved)),
    });
  }

  private async adoptStarter(store: DraftStore): Promise<void> {
    await sendPendingWork();
    await store.change(editor.adoptStarter);
    const { draft } = store.view;
    store.tab.value = "level";
    this.show();
    toast(say(draft.kind === "traffic" && draft.starterCost !== null ? "starter-adopted" : "starter-empty"));
  }

  /** With `demonstrate`, it begins with that run, whose way back leads to the editor. */
  private async playTest(
    store: DraftStore,
    demonstrate?: () => Promise<Demonstration>,
    showsSolution = false,
  ): Promise<void> {
    await store.settled();
    const [opening, watched] = [await editor.playTest(), await demonstrate?.()];
    if (store !== this.store) return;
    const closed = this.host.play(opening, {
      endTest: () => this.show(),
      adoptStarter: () => this.adoptStarter(store),
      watched,
      showsSolution,
    });
    this.back.hidden = false;
    onClose(closed, () => {
      this.back.hidden = true;
    });
  }
}
