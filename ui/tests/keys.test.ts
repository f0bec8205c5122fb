import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as controls from "../src/guide/controls";
import { distanceToward, following } from "../src/shell/focus";
import { KEYS, keyNames } from "../src/shell/keymap";

const doc = (name: string): string => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");

test("the help lists every entry of the keymap", () => {
  const listed = new Set(Object.values(controls).flat(2));
  expect(Object.entries(KEYS).filter(([, keys]) => !listed.has(keys))).toEqual([]);
});

test("the docs name every key", () => {
  const text = ["playing", "parking", "editor"].map(doc).join();
  const names = Object.values(KEYS).flatMap(keyNames);
  expect(names.filter((name) => !text.includes(`\`${name}\``))).toEqual([]);
});

test("keys are named as on their caps, and the four arrows as one", () => {
  expect(keyNames(KEYS.drag)).toEqual(["Shift+arrows"]);
  expect(keyNames(["ArrowUp", "Shift+ArrowLeft", "Escape", "Ctrl+,"])).toEqual([
    "↑",
    "Shift+←",
    "Esc",
    "Ctrl+,",
  ]);
});

test("going through a list wraps round, and starts at either end", () => {
  const go = (from: string | undefined, by: 1 | -1): unknown => following(["a", "b", "c"], from, by);
  expect([go(undefined, 1), go("a", 1), go("c", 1)]).toEqual(["a", "b", "a"]);
  expect([go(undefined, -1), go("b", -1), go("a", -1)]).toEqual(["c", "a", "c"]);
  expect(following([], undefined, 1)).toBeUndefined();
});

test("an arrow prefers what is straight ahead, and never goes back or sideways", () => {
  const card = (column: number, row: number): DOMRect =>
    ({ left: 110 * column, right: 110 * column + 100, top: 110 * row, bottom: 110 * row + 100 }) as DOMRect;
  const down = (column: number, row: number): number =>
    distanceToward("ArrowDown", card(1, 1), card(column, row));
  expect(down(1, 2)).toBeLessThan(down(0, 2));
  expect(down(0, 2)).toBeLessThan(down(1, 3));
  expect([down(1, 0), down(2, 1), down(1, 1)]).toEqual([Infinity, Infinity, Infinity]);
});
