// Rulers, words that point at the board, and marks that a bridge must not hide.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { cells, clickCell, draw, fixture, shows, start } from "./playing.mjs";

const [RED, BLUE, WHITE, RULER, PINK_CAR] = [
  [0xe2, 0x3b, 0x3b],
  [0x1f, 0x6f, 0xe0],
  [0xff, 0xff, 0xff],
  [0x6b, 0x65, 0x58],
  [0xf2, 0x86, 0xbc],
];

/** Whether some pixel between two points of the board, given as `[row, column]`, has this colour. */
async function hasColor(game, color, from, to) {
  const [at, picture] = [await cells(game), await game.screenshot()];
  const [first, last] = [at(...from), at(...to)];
  for (let y = first.y; y <= last.y; y++) {
    for (let x = first.x; x <= last.x; x++) {
      if (picture.pixel({ x, y }).every((part, index) => Math.abs(part - color[index]) < 24)) return true;
    }
  }
  return false;
}

test("pointing at the board", async (t) => {
  const game = await start(t, { args: [fixture("bridge-approach.json")] });
  const hasColumnIn = (color, column) => hasColor(game, color, [0.1, column - 0.2], [0.4, column + 0.2]);
  const hasRowIn = (color, row) => hasColor(game, color, [row - 0.2, 0.1], [row + 0.2, 0.4]);

  await t.test("rows and columns are numbered", async () => {
    await until(() => hasColumnIn(RULER, 2), "a number above column 2");
    assert.ok(await hasRowIn(RULER, 5));
  });

  await t.test("a loss points at the cell that it names, and so do its words", async () => {
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await shows(game, ".result", "The pink cars can't reach their flag: their road ends at row 5, column 4");
    await until(() => hasColumnIn(RED, 4), "column 4 to light up");
    await game.clickText("row 5, column 4");
    await until(() => hasColumnIn(BLUE, 4), "the words to point at column 4");
    await game.clickText("Back to building");
  });

  await t.test("the words of a hint point too", async () => {
    await game.clickText("Hint");
    await game.click(".hint .link");
    await until(() => hasColumnIn(BLUE, 4), "the hint to point at column 4");
    await game.key("Escape");
    await until(async () => !(await hasColumnIn(BLUE, 4)), "the pointer to go with the hint");
  });

  await t.test("a bridge that is the place for a sign shows its outline", async () => {
    await draw(game, [
      [5, 4],
      [2, 4],
      [2, 3],
    ]);
    await game.clickText("Bridge");
    await clickCell(game, 3, 4);
    const hasOutline = () => hasColor(game, WHITE, [2.8, 3.5], [2.85, 3.56]);
    await game.clickText("Road");
    await until(async () => !(await hasOutline()), "a plain bridge");
    await game.clickText("Yield");
    await until(hasOutline, "an outline on the bridge");
  });
});

for (const renderer of ["canvas", "webgl"]) {
  test(`with ${renderer}, a car on the lower road is hidden by the bridge`, async (t) => {
    const args = [fixture("bridge-approach.json")];
    const game = await start(t, { args, env: { GREENWAVE_RENDERER: renderer } });
    // The pink cars can't turn in row 2, so they queue from there back under the bridge.
    await clickCell(game, 4, 4);
    await game.clickText("Bridge");
    await clickCell(game, 3, 4);
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await shows(game, ".banner", "Level failed");
    const hasCarIn = (row) => hasColor(game, PINK_CAR, [row - 0.3, 3.7], [row + 0.3, 4.3]);
    await until(() => hasCarIn(4), "the queue to reach row 4");
    assert.equal(await hasCarIn(3), false);
  });
}
