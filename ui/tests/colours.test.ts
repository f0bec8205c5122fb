import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import board from "../../src-tauri/crates/picture/art/palette.json";

const read = (path) => readFileSync(new URL(`../src/${path}`, import.meta.url), "utf8");

const [light, dark] = [
  ...read("styles/themes.css").matchAll(/^(?::root\[data-theme="dark"\] )?body \{(.*?)^\}/gms),
].map(([, block]) =>
  Object.fromEntries([...block.matchAll(/--([\w-]+): (#\w{6});/g)].map(([, ...pair]) => pair)),
);
const THEMES = [
  ["light", light, board.light],
  ["dark", { ...light, ...dark }, { ...board.light, ...board.dark }],
];

const parts = (color) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

/** As the Web Content Accessibility Guidelines define it. */
function contrast(...colors) {
  const linear = (part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = colors.map((color) => {
    const [red, green, blue] = parts(color).map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

const WASHES = ["paper", "table", "well", "good-wash", "caution-wash", "bad-wash", "focus-wash"];
const TEXT_ON = {
  ink: WASHES,
  "soft-ink": WASHES,
  good: ["paper", "well", "caution-wash"],
  bad: ["paper", "well", "bad-wash"],
  caution: ["paper", "caution-wash"],
  "on-strong": ["ink", "good", "good-hover", "bad", "focus"],
};

describe.each(THEMES)("the %s theme", (_, page, palette) => {
  test("has text with a contrast of 4.5 or more", () => {
    const pairs = Object.entries(TEXT_ON).flatMap(([text, grounds]) =>
      grounds.map((ground) => [text, ground]),
    );
    expect(pairs.filter(([text, ground]) => !(contrast(page[text], page[ground]) >= 4.5))).toEqual([]);
  });

  test("has the same table under the board as around it", () => {
    expect(palette.table).toBe(page.table);
  });

  test("keeps free cells blue, trees green, buildings orange and roads grey", () => {
    const strongest = (color) => ["red", "green", "blue"][parts(color).indexOf(Math.max(...parts(color)))];
    expect(strongest(palette.editable)).toBe("blue");
    const named = (pattern) => Object.keys(palette).filter((name) => pattern.test(name));
    expect([named(/\.leaf/).length, named(/\.roof/).length]).toEqual([24, 24]);
    for (const name of named(/\.leaf/)) expect(strongest(palette[name]), name).toBe("green");
    for (const name of named(/\.roof/)) {
      const [red, green, blue] = parts(palette[name]);
      expect(red > green && green > blue, name).toBe(true);
    }
    expect(Math.max(...parts(palette.road)) - Math.min(...parts(palette.road))).toBeLessThan(24);
    expect(contrast(palette.white, palette.road)).toBeGreaterThan(4.5);
  });
});

test("the dark theme only changes colours that the light one has", () => {
  expect(Object.keys(board.light)).toEqual(expect.arrayContaining(Object.keys(board.dark)));
  expect(Object.keys(light)).toEqual(expect.arrayContaining(Object.keys(dark)));
});
