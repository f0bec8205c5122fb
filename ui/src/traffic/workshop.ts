import type { DesignView, Edit, LevelView } from "../backend/generated";
import { traffic } from "../backend/traffic";

/** The design as Rust last reported it. Changes go to Rust one after another, in the order they were made. */
export class Workshop {
  private readonly changes = new EventTarget();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly level: LevelView,
    public design: DesignView,
    private readonly closed: AbortSignal,
  ) {}

  /** Calls `listener` now and after every change. */
  watch(listener: (design: DesignView) => void, signal: AbortSignal): void {
    this.changes.addEventListener("change", () => listener(this.design), { signal });
    listener(this.design);
  }

  /** An edit given as a function is made from the design as it is when its turn comes. */
  edit(edit: Edit | (() => Edit)): Promise<void> {
    return this.change(() => traffic.apply(typeof edit === "function" ? edit() : edit));
  }

  /** Runs a command that returns the design. Rejects if it was refused. */
  change(command: () => Promise<DesignView>): Promise<void> {
    const done = this.queue.then(async () => {
      if (this.closed.aborted) return;
      this.design = await command();
      this.changes.dispatchEvent(new Event("change"));
    });
    this.queue = done.catch(() => {});
    return done;
  }

  /** Resolves once every change so far has been answered. */
  async settled(): Promise<void> {
    await this.queue;
  }
}
