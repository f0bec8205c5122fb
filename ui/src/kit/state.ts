// How the page keeps up with its state, which is held in signals. Whatever is given no `closed` lasts for good.

import { computed, effect, untracked } from "@preact/signals-core";
import { dequal } from "dequal/lite";
import { onClose } from "./lifetime";

/** Calls `show` now, and again whenever a signal that it has read changes. */
export function follow(show: () => unknown, closed?: AbortSignal): void {
  const stop = effect(() => void show());
  if (closed?.aborted) stop();
  else if (closed) onClose(closed, stop);
}

/** Like {@link follow}, but only the signals in `read` count. It suits work that goes beyond showing them. */
export function watch<Value>(read: () => Value, act: (value: Value) => unknown, closed?: AbortSignal): void {
  follow(() => {
    const value = read();
    untracked(() => act(value));
  }, closed);
}

/** Like {@link watch}, without the call at the start. */
export function onChange<Value>(
  read: () => Value,
  act: (value: Value) => unknown,
  closed?: AbortSignal,
): void {
  let isFollowing = false;
  watch(read, (value) => isFollowing && act(value), closed);
  isFollowing = true;
}

/** A value that changes only when its contents do. Each answer of Rust is a new object, whatever it holds. */
export function distinct<Value>(read: () => Value): () => Value {
  let last: Value;
  const value = computed(() => {
    const next = read();
    if (!dequal(next, last)) last = next;
    return last;
  });
  return () => value.value;
}
