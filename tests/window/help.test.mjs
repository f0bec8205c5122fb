// Lessons, hints and solutions, from a fresh profile.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { cells, clickCell, draw, hasLeft, shows, start } from "./playing.mjs";

/** Waits until the lesson's hand starts from this cell. */
async function pointsAt(game, row, column) {
  const isThere = ({ x, y }) => {
    const pose = new DOMMatrix(document.querySelector(".hand")?.style.transform);
    const { left, top } = document.querySelector(".overlay").getBoundingClientRect();
    return Math.hypot(left + pose.e - x, top + pose.f - y) < 2;
  };
  await game.waitFor(isThere, `the hand at ${row}, ${column}`, (await cells(game))(row, column));
}

async function winAndGoOn(game, next) {
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
  await game.clickText("Next level");
  await shows(game, "h1", next);
}

test("a new player is taught and helped", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "greenwave-profile-"));
  t.after(() => rm(profile, { recursive: true, force: true }));
  const game = await start(t, { profile });

  await t.test("the first lesson points at what to do, and follows what is done", async () => {
    await shows(game, ".lesson", "1/4");
    await pointsAt(game, 3, 1);
    await clickCell(game, 3, 1);
    await pointsAt(game, 3, 2);
    await clickCell(game, 3, 2);
    await pointsAt(game, 3, 3);
    await draw(game, [
      [3, 3],
      [3, 9],
    ]);
    await shows(game, ".pointed", "Simulate");
    await winAndGoOn(game, "Duck Pond");
  });

  await t.test("a solution plays, earns nothing and leaves the design alone", async () => {
    await draw(game, [
      [2, 0],
      [2, 3],
    ]);
    await hasLeft(game, "$15,000");
    await game.clickText("Show a solution");
    await shows(game, ".hint", "marked as helped");
    await game.clickText("Show it");
    await game.clickText("Skip to result");
    await shows(game, ".banner", "one way to win");
    await game.clickText("Back to building");
    await hasLeft(game, "$15,000");
    assert.doesNotMatch(
      await game.evaluate(() => document.querySelector(".scores").textContent),
      /Lowest cost/,
    );
  });

  await t.test("a hint carries on from what was built, and following it wins", async () => {
    await game.clickText("Hint");
    await shows(game, ".hint", "Either shore will do");
    await game.clickText("Look at my design");
    await shows(game, ".hint", "Look at row 2, column 3.");
    await game.clickText("Why?");
    await shows(game, ".hint", "their road ends at row 2, column 3");
    assert.doesNotMatch(await game.text(".hint"), /Build a road/);
    await game.clickText("Show the change");
    await game.clickText("Do it");
    await shows(game, ".routes", "1 of 1");
    await hasLeft(game, "$5,000");
    await winAndGoOn(game, "Wrong Turn");
  });

  await t.test("a lesson points at its tool first", async () => {
    await shows(game, ".pointed", "Delete");
    await game.clickText("Delete");
    await pointsAt(game, 2, 8);
  });

  await t.test("after a restart the stars and the designs are there", async (t) => {
    await game.close();
    const again = await start(t, { profile });
    await again.clickText("Levels");
    await again.click('.stop[aria-label="Duck Pond"]:has([aria-label="3 of 3 stars"])');
    await shows(again, "h1", "Duck Pond");
    await hasLeft(again, "$5,000");
  });
});
