// Streets, roundabouts, areas and dead stretches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, clickCell, draw, fixture, hasLeft, lane, shows } from "../window/playing.mjs";
import { start } from "./harness.mjs";

const open = (t) => start(t, { args: [fixture("open-crossroads.json")] });

const drag = (game, ...stops) => draw(game, stops);

function isShown(game, selector, wanted = true) {
  const check = (selector, wanted) => !!document.querySelector(selector)?.offsetParent === wanted;
  return game.waitFor(check, `${selector} to ${wanted ? "show" : "go"}`, selector, wanted);
}

async function press(game, ...keys) {
  for (const key of keys) await game.key(key);
}

/** Three cells of road in row 2, selected. */
async function selectRoad(game) {
  await drag(game, [2, 1], [2, 3]);
  await hasLeft(game, "$87,000");
  await game.clickText("Select");
  await drag(game, [2, 1], [2, 3]);
  await isShown(game, ".selection");
}

test("a lesson hides the shapes of the Road tool", async (t) => {
  const game = await start(t);
  await isShown(game, ".lesson");
  await isShown(game, ".road-shapes", false);
});

test("a street on the wrong side connects one way only, and the side can be swapped", async (t) => {
  const game = await open(t);
  await press(game, "t", "k");
  await shows(game, ".road-shapes", "Keep left");
  await drag(game, [6, 0], [6, 13]);
  await shows(game, ".routes", "1 of 4");
  await game.clickText("Undo");
  await game.clickText("Keep left");
  await drag(game, [6, 0], [6, 13]);
  await shows(game, ".routes", "2 of 4");
  await hasLeft(game, "$66,000");
});

test("a turn that is refused stays adrift, and can be moved to where it fits", async (t) => {
  const game = await open(t);
  await selectRoad(game);
  await drag(game, [2, 2], [1, 2]);
  await game.clickText("Turn");
  await shows(game, ".price-tag.bad", "only build on the blue cells");
  await drag(game, [1, 2], [3, 3]);
  await isShown(game, ".price-tag", false);
  await game.clickText("Let go");
  await clickCell(game, 4, 3, { button: "right" });
  await hasLeft(game, "$88,000");
  assert.equal(game.log(), "");
});

test("the keyboard alone selects, moves, copies and deletes", async (t) => {
  const game = await open(t);
  const shifted = (...ways) => game.hold("Shift", () => press(game, ...ways.map((way) => `Arrow${way}`)));
  await press(game, "ArrowRight", "ArrowRight");
  await shifted("Right", "Right");
  await hasLeft(game, "$87,000");
  await press(game, "v");
  await shifted("Left", "Left");
  await isShown(game, ".selection");
  await shifted("Down");
  await shows(game, ".routes", "no road yet");
  await press(game, "Control+c");
  await isShown(game, ".in-hand");
  await press(game, "e", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await shows(game, ".price-tag", "$3,000");
  await press(game, "Enter");
  await hasLeft(game, "$84,000");
  await isShown(game, ".selection");
  await press(game, "Delete");
  await hasLeft(game, "$87,000");
  await press(game, "Control+a", "Delete");
  await hasLeft(game, "$90,000");
  assert.equal(game.log(), "");
});

test("Ctrl+V pastes whichever was copied last, an area or a level", async (t) => {
  const game = await open(t);
  await selectRoad(game);
  await press(game, "Control+c");
  await isShown(game, ".in-hand");
  await press(game, "Escape", "r", "Control+v");
  await isShown(game, ".in-hand");
  await game.moveTo((await cells(game))(9, 11));
  await shows(game, ".price-tag.bad", "only build on the blue cells");
  await clickCell(game, 8, 3);
  await hasLeft(game, "$84,000");

  await game.evaluate((text) => navigator.clipboard.writeText(text), lane("Pasted lane"));
  await press(game, "Control+v");
  await isShown(game, "dialog textarea");
  await press(game, "Enter");
  await shows(game, "h1", "Pasted lane");
  await game.clickText("Select");
  await game.clickText("Paste");
  await clickCell(game, 2, 2);
  await hasLeft(game, "$6,000");
  assert.equal(game.log(), "");
});

test("a redrawn route offers its old stretch, and the offer can be declined", async (t) => {
  const game = await open(t);
  await drag(game, [6, 0], [6, 13]);
  await drag(game, [6, 2], [7, 2], [7, 6], [6, 6]);
  await shows(game, ".dead-stretch", "$3,000 back");
  await game.clickText("Keep the old road");
  await isShown(game, ".dead-stretch", false);
  await hasLeft(game, "$73,000");
  await game.clickText("Undo");
  await game.clickText("Redo");
  await shows(game, ".dead-stretch", "$3,000 back");
  await press(game, "x");
  await hasLeft(game, "$76,000");
  await shows(game, ".routes", "1 of 4");
});
