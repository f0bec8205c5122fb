// Streets, a roundabout, an area and a redrawn route, with the real mouse and the real clipboard.

import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import {
  cells,
  clickCell,
  draw,
  fixture,
  gameFolder,
  hasLeft,
  looksLike,
  share,
  shows,
  start,
} from "./playing.mjs";

test("the larger building tools", async (t) => {
  const game = await start(t, { args: [fixture("open-crossroads.json")] });
  await game.resize(1024, 640);
  const drag = (...stops) => draw(game, stops);

  await t.test("the toolbar fits the smallest window", async () => {
    await game.waitFor(() => document.querySelector(".main-action").getBoundingClientRect().right <= 1010);
  });

  await t.test("two drags lay two streets, with a price on the way", async () => {
    await game.clickText("Street");
    const at = await cells(game);
    await game.moveTo(at(6, 0));
    await game.press();
    await game.moveTo(at(6, 13));
    await shows(game, ".price-tag", "$24,000");
    await game.release();
    await drag([0, 6], [11, 6]);
    await shows(game, ".routes", "4 of 4");
    await hasLeft(game, "$50,000");
  });

  await t.test("a roundabout shows under the pointer, and one click builds it", async () => {
    await game.clickText("Roundabout");
    await game.moveTo((await cells(game))(5, 6));
    await shows(game, ".price-tag", "$1,200");
    await looksLike(game, 5.3, 6.3, "blue");
    await clickCell(game, 5, 6);
    await hasLeft(game, "$48,800");
    await shows(game, ".routes", "4 of 4");
  });

  await t.test("a redrawn route gives its old stretch back", async () => {
    await game.clickText("One lane");
    await drag([6, 1], [7, 1], [7, 3], [6, 3]);
    await game.clickText("Remove old road · $1,000 back");
    await hasLeft(game, "$46,800");
    await shows(game, ".routes", "4 of 4");
  });

  await t.test("an area is moved, turned, copied and deleted", async () => {
    await drag([2, 1], [2, 3]);
    await game.clickText("Select");
    await drag([2, 1], [2, 3]);
    await drag([2, 2], [2, 10]);
    await game.clickText("Turn");
    // A selection tints its roads.
    await game.clickText("Let go");
    await looksLike(game, 3, 10.25, "grey");
    await looksLike(game, 2.25, 11, "blue");
    await looksLike(game, 2.25, 2, "blue");
    await drag([1, 10], [3, 10]);
    await game.clickText("Copy");
    await shows(game, ".price-tag", "$");
    await clickCell(game, 2, 2);
    await hasLeft(game, "$40,800");
    await game.clickText("Delete the area");
    await hasLeft(game, "$43,800");
  });

  await t.test("Ctrl+V pastes the area, until a code is copied", async () => {
    await game.moveTo((await cells(game))(2, 3));
    await game.key("ctrl+v");
    await shows(game, ".price-tag", "$3,000");
    await game.key("Escape");
    await share(game, "Copy the level's code");
    await shows(game, ".toast", "opied");
    await game.key("ctrl+v");
    await game.waitFor(() => document.querySelector("dialog textarea")?.value.includes("GW1("));
    await game.key("Escape");
  });

  await t.test("the design wins, and undo outlives the game", async () => {
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await shows(game, ".banner", "You win");
    await game.clickText("Back to building");
    await game.askToClose();
    const names = () => readdir(gameFolder(game.profile, "saves"));
    await until(async () => (await names()).some((name) => name.startsWith("undo-")), "the undo file");
    assert.doesNotMatch(game.log(), /ERROR/);
    const again = await start(t, { profile: game.profile });
    await hasLeft(again, "$43,800");
    await again.clickText("Undo");
    await hasLeft(again, "$40,800");
  });
});
