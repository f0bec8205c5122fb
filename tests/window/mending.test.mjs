// A newcomer's mistakes, and how the game leads out of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, clickCell, draw, hasLeft, shows, start } from "./playing.mjs";

const SHORE = [
  [2, 1],
  [2, 2],
  [2, 3],
  [1, 3],
];

test("a road that was paved cell by cell", async (t) => {
  const game = await start(t);
  const isGone = (selector) => game.waitFor((it) => !document.querySelector(it), `no ${selector}`, selector);
  await game.clickText("Levels");
  await game.clickText("Duck Pond");
  await hasLeft(game, "$18,000");

  await t.test("a refusal goes with the player's next action", async () => {
    await clickCell(game, 3, 5);
    await game.text(".toast");
    await clickCell(game, ...SHORE[0]);
    assert.equal(await game.evaluate(() => document.querySelector(".toast")), null);
  });

  await t.test("it loses for want of an arrow, and the reason stays while the player builds", async () => {
    for (const cell of SHORE.slice(1)) await clickCell(game, ...cell);
    await hasLeft(game, "$14,000");
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await shows(game, ".result", "no arrow turns them at row 2, column 3");
    await game.clickText("Back to building");
    await shows(game, ".last-loss", "A bend needs an arrow");
  });

  await t.test(
    "a drag with the Arrow tool lays arrows, paves nothing and leaves the view alone",
    async () => {
      const before = (await cells(game))(1, 1);
      await game.clickText("Arrow");
      await draw(game, [...SHORE, [1, 6]]);
      await isGone(".last-loss .note");
      await hasLeft(game, "$14,000");
      assert.deepEqual((await cells(game))(1, 1), before);
      await game.clickText("Simulate");
      await game.clickText("Skip to result");
      await shows(game, ".result", "their road ends at row 1, column 3");
    },
  );
});
