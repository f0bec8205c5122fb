// Records, medals and marks for help, on the campaign's first level.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickCell, draw, hasLeft, shows } from "../window/playing.mjs";
import { start } from "./harness.mjs";

const CARD = '.menu .card[aria-label="First Street"]';

async function simulate(game) {
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
}

const paveStreet = (game) =>
  draw(game, [
    [3, 1],
    [3, 9],
  ]);

test("a win with a hint is marked, until the player wins on their own", async (t) => {
  const game = await start(t);
  await game.clickText("Hint");
  await shows(game, ".hint", "Look at");
  await paveStreet(game);
  await shows(game, ".scores .mark", "has had hints");
  await simulate(game);
  await shows(game, ".reward .mark", "Won with hints");
  await game.clickText("Levels");
  await game.clickText("List");
  await shows(game, `${CARD} .mark`, "helped");
  await game.text(`${CARD} .thumbnail canvas`);
  await game.clickText("First Street");

  await game.clickText("Your designs");
  await shows(game, ".slots", "with hints");
  await game.clickText("New design");
  await shows(game, ".goals", "Design 2");
  await paveStreet(game);
  await simulate(game);
  await shows(game, ".reward", "The mark is gone");
  await game.clickText("Levels");
  assert.doesNotMatch(await game.text(CARD), /helped/);
  assert.equal(game.log(), "");
});

test("a cheaper win is a record, and the dearer one loads from the chart", async (t) => {
  const game = await start(t);
  await paveStreet(game);
  await shows(game, ".routes", "1 of 1");
  await clickCell(game, 2, 4);
  await hasLeft(game, "$3,000");
  await simulate(game);
  await shows(game, ".scores", "Lowest cost $9,000");
  await game.clickText("Back to building");

  await game.clickText("Undo");
  await simulate(game);
  await shows(game, ".achievements", "$1,000 cheaper");
  await game.clickText("Chart");
  await game.text('.point.on-board[aria-label*="$8,000"]');
  await game.click('.point.win[aria-label*="$9,000"]');
  await hasLeft(game, "$3,000");
  await game.clickText("Your designs");
  await shows(game, ".slots li", "Design 1$8,000, delay");
  assert.equal(game.log(), "");
});
