// What every check of an installed game does with it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { draw, gameFolder } from "../window/playing.mjs";

/** Wins First Street with the mouse, and finds its stars in the saves and no error in the log. */
export async function winFirstLevel(game) {
  await draw(game, [
    [3, 1],
    [3, 9],
  ]);
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
  await game.waitFor(() => document.querySelector('.reward .stars[aria-label="3 of 3 stars"]') !== null);
  const read = (path) => readFile(gameFolder(game.profile, path), "utf8");
  assert.deepEqual(JSON.parse(await read("saves/built-in-first-street.json")).stars, [
    "won",
    "cost",
    "delay",
  ]);
  assert.doesNotMatch(await read("logs/greenwave.log"), /ERROR/);
}
