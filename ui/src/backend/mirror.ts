import { type Signal, signal } from "@preact/signals-core";

/** State that lives in Rust, as last reported. Changes go there one after another, in the order they were made. */
export class Mirror<View> {
  /** The changes of all mirrors that have not been answered yet. */
  private static readonly unanswered = new Set<Promise<unknown>>();
  private readonly answer: Signal<{ view: View }>;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  /** Changes that are still queued when `closed` fires are dropped: Rust has something else open by then. */
  constructor(
    view: View,
    private readonly closed?: AbortSignal,
  ) {
    this.answer = signal({ view });
  }

  /** Whatever follows it runs after every answer. A refusal counts, so that a field gets its value back. */
  get view(): View {
    return this.answer.value.view;
  }

  /** Whether the view may be out of date. */
  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** Runs a command that returns the view. Rejects if it was refused. */
  async change(command: () => Promise<View>): Promise<void> {
    this.waiting++;
    const done: Promise<void> = this.queue.then(async () => {
      let { view } = this;
      try {
        if (!this.closed?.aborted) view = await command();
      } finally {
        this.waiting--;
        Mirror.unanswered.delete(done);
        this.answer.value = { view };
      }
    });
    Mirror.unanswered.add(done);
    this.queue = done.catch(() => {});
    // The queue has handled `done`, so only a new promise can report a refusal that nobody catches.
    await done;
  }

  /** Asks about the view between two changes, so that the answer is about the view that is here. */
  ask<Answer>(question: (view: View) => Promise<Answer>): Promise<Answer> {
    const answer = this.queue.then(() => {
      if (this.closed?.aborted) throw { kind: "cancelled" };
      return question(this.view);
    });
    this.queue = answer.catch(() => {});
    return answer;
  }

  /** Resolves once every change so far has been answered. */
  async settled(): Promise<void> {
    await this.queue;
  }

  /** {@link settled}, for all mirrors at once. */
  static async allSettled(): Promise<void> {
    await Promise.allSettled(Mirror.unanswered);
  }
}
