import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { distanceToward, following } from "../src/kit/focus";
import { KEYS, keyNames } from "../src/kit/keymap";
import { chord } from "../src/kit/shortcuts";
import * as controls from "../src/screens/guide/controls";

const doc = (name: string): string => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");

test("the help lists every entry of the keymap", () => {
  const listed = new Set(
    Object.values(controls)
      .flat()
      .flatMap(({ keys }) => keys),
  );
  expect(Object.entries(KEYS).filter(([, keys]) => !listed.has(keys))).toEqual([]);
});

test("the docs name every key", () => {
  const text = ["playing", "parking", "editor", "maps"].map(doc).join();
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

/** A press written as its modifiers, what it writes and where the key is, such as "ctrl я KeyZ". */
function chordOf(press: string): string {
  const words = press.split(" ");
  const [key = "", code = ""] = words.slice(-2);
  const [ctrlKey, shiftKey] = [words.includes("ctrl"), words.includes("shift")];
  return chord({ key, code, ctrlKey, shiftKey, metaKey: false, altKey: false });
}

test("letters of another alphabet count by their place", () => {
  const presses = ["к KeyR", "ctrl я KeyZ", "ctrl shift Ы KeyS", "ctrl б Comma", "σ KeyS", "shift ? Digit7"];
  expect(presses.map(chordOf)).toEqual(["R", "Ctrl+Z", "Ctrl+Shift+S", "Ctrl+,", "S", "?"]);
});

test("a French keyboard's digits need no Shift, and its minus still zooms", () => {
  const presses = ["& Digit1", "é Digit2", "à Digit0", "shift 4 Digit4", "- Digit6", "ctrl , KeyM"];
  expect(presses.map(chordOf)).toEqual(["1", "2", "0", "4", "-", "Ctrl+,"]);
});

test("Latin letters and symbols count as written, wherever they are", () => {
  const presses = ["ctrl z KeyW", "a KeyQ", "ctrl ; KeyZ", "shift ! Digit1", "Escape CapsLock"];
  expect(presses.map(chordOf)).toEqual(["Ctrl+Z", "A", "Ctrl+;", "!", "Escape"]);
});
