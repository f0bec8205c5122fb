import { signal } from "@preact/signals-core";
import { expect, test } from "vitest";
import { Mirror } from "../src/backend/mirror";
import { distinct, follow, onChange, watch } from "../src/kit/state";

test("a panel follows its state until it closes", () => {
  const [count, open, shown] = [signal(1), new AbortController(), [] as number[]];
  follow(() => shown.push(count.value), open.signal);
  count.value = 2;
  open.abort();
  follow(() => shown.push(-count.value), open.signal);
  count.value = 3;
  expect(shown).toEqual([1, 2, -2]);
});

test("what a watcher's work reads doesn't set it off", () => {
  const [watched, other, seen] = [signal("a"), signal(1), [] as string[]];
  onChange(
    () => watched.value,
    (value) => seen.push(value + other.value),
  );
  watched.value = "b";
  other.value = 2;
  expect(seen).toEqual(["b1"]);
});

test("a refusal is shown, so that a field gets its value back, but is no change of contents", async () => {
  const mirror = new Mirror({ budget: 1 });
  const [shown, changes]: number[][] = [[], []];
  follow(() => shown.push(mirror.view.budget));
  watch(
    distinct(() => mirror.view),
    ({ budget }) => changes.push(budget),
  );
  await mirror.change(() => Promise.reject("no")).catch(() => {});
  await mirror.change(async () => ({ budget: 1 }));
  await mirror.change(async () => ({ budget: 2 }));
  expect({ shown, changes }).toEqual({ shown: [1, 1, 1, 2], changes: [1, 2] });
});
