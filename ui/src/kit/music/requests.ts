import { onClose } from "../lifetime";

/** Wishes that each last until their maker closes. The latest of them counts. */
export class Requests<Wish> {
  private readonly open = new Set<{ wish: Wish }>();

  add(wish: Wish, closed: AbortSignal): void {
    if (closed.aborted) return;
    const request = { wish };
    this.open.add(request);
    onClose(closed, () => this.open.delete(request));
  }

  get latest(): Wish | undefined {
    return [...this.open].at(-1)?.wish;
  }
}
