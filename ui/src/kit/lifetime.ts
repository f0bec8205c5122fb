// A lifetime is an `AbortSignal`, which fires when a screen or a part of one goes.

export function onClose(closed: AbortSignal, cleanUp: () => void): void {
  closed.addEventListener("abort", cleanUp, { once: true });
}

/** A lifetime for a part of a screen, which ends by itself when the screen does. */
export function within(closed: AbortSignal): AbortController {
  const part = new AbortController();
  closed.addEventListener("abort", () => part.abort(), { signal: part.signal });
  return part;
}
