// The main flows in Chromium, which is the engine that the game has on Windows.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { clickCell, draw, EXAMPLE, folderWith, hasLeft, shows } from "../window/playing.mjs";
import { start } from "./harness.mjs";

async function simulate(game) {
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
}

function has(game, selector) {
  return game.waitFor((selector) => !!document.querySelector(selector), selector, selector);
}

test("a traffic level is built, lost and won, and is there after a reload", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  await hasLeft(game, "$38,000");
  // biome-ignore format: a route reads best on one line
  await draw(game, [[2, 13], [2, 7], [3, 7], [3, 0]]);
  await shows(game, ".routes", "1 of 2");
  await game.clickText("Undo");
  await hasLeft(game, "$38,000");

  await simulate(game);
  await shows(game, ".banner", "Level failed");
  await shows(game, ".result", "A red car waited more than 10 seconds");
  await game.clickText("Back to building");

  await game.clickText("Redo");
  await shows(game, ".routes", "1 of 2");
  await draw(game, [
    [8, 6],
    [3, 6],
  ]);
  await hasLeft(game, "$21,000");
  await game.clickText("Simulate");
  await game.clickText("8×");
  await shows(game, ".banner", "You win! $17,000");
  await shows(game, ".arrived", "5 of 5");

  await game.reload();
  await hasLeft(game, "$21,000");
  assert.equal(game.log(), "");
});

test("a lot is opened through the dialog, gives a hint, and is won", async (t) => {
  const file = await folderWith(t, { "lot.txt": "oooooo/oooooo/AAoBoo/oooBoo/oooooo/oooooo" });
  const game = await start(t);
  await game.willChoose(file("lot.txt"));
  await game.clickText("Open…");
  await shows(game, ".lot-moves", "par 2");
  await game.clickText("Hint");
  await shows(game, ".lot-notice", "Slide ");
  await draw(game, [
    [2, 3],
    [4, 3],
  ]);
  await shows(game, ".lot-moves", "1 move");
  await draw(game, [
    [2, 0],
    [2, 6],
  ]);
  await has(game, '.stars[aria-label="2 of 2 stars"]');
  assert.equal(game.log(), "");
});

test("a level is made in the editor, play-tested and saved", async (t) => {
  const [game, file] = [await start(t), await folderWith(t, {})];
  await game.clickText("Editor");
  await game.clickText("New traffic level");
  await shows(game, ".editor-verdict", "need an entrance and an exit");
  await clickCell(game, 2, 0);
  await game.clickText("Exit");
  await clickCell(game, 2, 13);
  await shows(game, ".editor-verdict", "Winnable for $12,000");

  await game.clickText("Play-test");
  await shows(game, ".routes", "0 of 1");
  await draw(game, [
    [2, 0],
    [2, 13],
  ]);
  await shows(game, ".routes", "1 of 1");
  await simulate(game);
  await shows(game, ".banner", "You win! $12,000");
  await game.clickText("Back to the editor");

  await game.willChoose(file("ford.json"));
  await game.clickText("Save");
  await shows(game, ".toast", "Saved as");
  const { cars } = JSON.parse(await readFile(file("ford.json"), "utf8"));
  assert.deepEqual(cars[0].entrances, [{ row: 2, column: 0 }]);
  assert.equal(game.log(), "");
});

test("the menu shows the stars that were won, and opens a level of each game", async (t) => {
  const game = await start(t);
  await shows(game, "h1", "First Street");
  await draw(game, [
    [3, 1],
    [3, 9],
  ]);
  await simulate(game);
  await has(game, '.reward .stars[aria-label="3 of 3 stars"]');

  await game.clickText("Levels");
  await has(game, '.menu .stop[aria-label="First Street"] .stars[aria-label="3 of 3 stars"]');
  await game.clickText("Duck Pond");
  await shows(game, "h1", "Duck Pond");
  await game.clickText("Levels");
  await game.clickText("Parking lots");
  await game.clickText("Cabbie");
  await game.clickText("Cabbie 2");
  await shows(game, "h1", "Cabbie 2");
  assert.equal(game.log(), "");
});

test("a message from Rust reaches the page through its channel", async (t) => {
  const [game, file] = [await start(t), await folderWith(t, {})];
  await game.willChoose(file("run.gif"));
  const firstMessage = () =>
    new Promise((resolve) => {
      const { invoke, transformCallback } = window.__TAURI_INTERNALS__;
      invoke("export_gif", { progress: `__CHANNEL__:${transformCallback(resolve)}` }).catch(() => {});
    });
  assert.deepEqual(await game.evaluate(firstMessage), { message: 0, index: 0 });
});
