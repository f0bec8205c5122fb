// Winning and losing on the brief's example.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, draw, EXAMPLE, fixture, hasLeft, looksLike, shows, start } from "./playing.mjs";

test("running", async (t) => {
  const game = await start(t);

  await t.test("a level opens through the native dialog", async () => {
    await game.clickText("Open…");
    await game.chooseFile("Open a level", EXAMPLE);
    await hasLeft(game, "$38,000");
  });

  await t.test("an empty design loses, and the car is circled", async () => {
    await game.clickText("Simulate");
    await game.clickText("8×");
    await shows(game, ".banner", "Level failed");
    await shows(game, ".result", "A red car waited more than 10 seconds");
    assert.equal(await game.text(".clock"), "15.1 s");
    await looksLike(game, 2 - 0.66, 13, "red");
    await looksLike(game, 2 + 0.66, 13, "red");
    await game.clickText("Back to building");
  });

  await t.test("the routes show as they get connected", async () => {
    await draw(game, [
      [2, 13],
      [2, 8],
    ]);
    await shows(game, ".route", "stops short");
    await draw(game, [
      [2, 8],
      [2, 7],
      [3, 7],
      [3, 0],
    ]);
    await shows(game, ".routes", "1 of 2");
    await draw(game, [
      [8, 6],
      [3, 6],
    ]);
    await shows(game, ".routes", "2 of 2");
    await hasLeft(game, "$21,000");
  });

  await t.test("a bad file names the place and the cause, and what was open stays open", async () => {
    await game.clickText("Open…");
    await game.chooseFile("Open a level", fixture("bad-level.json"));
    await shows(game, "dialog", "Line 4, column 16");
    await shows(game, "dialog", "<b>rot</b>");
    await game.clickText("OK");
    await hasLeft(game, "$21,000");
  });

  await t.test("the design wins, with its cost and its time", async () => {
    await game.clickText("Simulate");
    assert.match(await game.text(".banner"), /^You win! \$17,000, in \d+\.\d s$/);
    await shows(game, ".arrived", "5 of 5");
  });

  await t.test("the run can be scrubbed, stepped, played and paused", async () => {
    const time = async () => Number.parseFloat(await game.text(".clock"));
    const end = await time();
    await game.click(".scrubber");
    await game.waitFor(() => !document.querySelector(".banner"));
    const middle = await time();
    assert.ok(Math.abs(middle - end / 2) < 0.5);
    await game.clickText("Step");
    await shows(game, ".clock", (middle + 0.1).toFixed(1));
    await game.clickText("1×");
    await game.clickText("Play");
    await game.clickText("Pause");
    await game.clickText("Step back");
    assert.ok((await time()) < end);
    await game.clickText("Skip to result");
    await shows(game, ".banner", `in ${end.toFixed(1)} s`);
  });

  await t.test("back at building, the design is intact", async () => {
    await game.clickText("Back to building");
    await shows(game, ".routes", "2 of 2");
    await game.moveTo((await cells(game))(1, 1));
    await looksLike(game, 5, 6.15, "grey");
  });
});
