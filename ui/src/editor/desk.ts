import { editor } from "../backend/editor";
import type { DraftEdit, EditorView } from "../backend/generated";

/** The draft as Rust last reported it. Changes go to Rust one after another, in the order they were made. */
export class Desk {
  /** What is kept while a play-test has the screen. */
  readonly memory = { tool: "", flow: 0 };
  private readonly changes = new EventTarget();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(public view: EditorView) {}

  /** Calls `listener` now and after every answer. A refusal counts, so that a field gets its value back. */
  watch(listener: (view: EditorView) => void, signal: AbortSignal): void {
    this.changes.addEventListener("change", () => listener(this.view), { signal });
    listener(this.view);
  }

  /** Calls the listeners after a change to {@link memory}. */
  announce(): void {
    this.changes.dispatchEvent(new Event("change"));
  }

  /** An edit given as a function is made from the draft as it is when its turn comes. */
  edit(edit: DraftEdit | (() => DraftEdit)): Promise<void> {
    return this.change(() => editor.edit(typeof edit === "function" ? edit() : edit));
  }

  /** Runs a command that returns the draft. Rejects if it was refused. */
  async change(command: () => Promise<EditorView>): Promise<void> {
    const done = this.queue.then(async () => {
      try {
        this.view = await command();
      } finally {
        this.announce();
      }
    });
    this.queue = done.catch(() => {});
    // The queue has handled `done`, so only a new promise can report a refusal that nobody catches.
    await done;
  }

  /** Resolves once every change so far has been answered. */
  async settled(): Promise<void> {
    await this.queue;
  }
}
