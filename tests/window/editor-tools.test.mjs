import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { clickCell, dragBy, draw, folderWith, hasLeft, lane, share, shows, start } from "./playing.mjs";

/** Starts the editor on a lane whose one car crosses four columns on row 2. `saved` saves it, and reads its file. */
async function editLane(t) {
  const file = await folderWith(t, { "lane.json": lane("Lane") });
  const game = await start(t, { args: [file("lane.json")] });
  await game.clickText("Editor");
  await game.clickText("Edit this level");
  await shows(game, ".editor-verdict", "Winnable");
  const saved = async () => {
    await shows(game, ".editor-file", "Changed");
    await game.clickText("Save");
    await game.text(".editor-play-saved");
    return JSON.parse(await readFile(file("lane.json"), "utf8"));
  };
  return { game, file, saved };
}

async function write(game, label, text) {
  await game.click(`[aria-label="${label}"]`);
  await game.type(text);
  await game.key("Enter");
}

test("areas are filled, moved and copied, and the demand is dragged on the timeline", async (t) => {
  const { game, saved } = await editLane(t);
  await game.key("w");
  await game.clickText("Rectangle");
  await draw(game, [
    [1, 1],
    [2, 2],
  ]);
  await shows(game, ".editor-verdict", "Can't be won");
  await game.clickText("Select");
  await draw(game, [
    [2, 1],
    [2, 2],
  ]);
  await draw(game, [
    [2, 1],
    [3, 3],
  ]);
  await shows(game, ".editor-verdict", "Winnable");
  await game.clickText("Cut");
  await shows(game, ".in-hand", "Put the copy down");
  await clickCell(game, 3, 2);
  await game.clickText("Let go");
  await game.key("ctrl+a");
  await game.key("f");
  const level = await saved();
  assert.deepEqual(level.grid.uneditable, [
    { "row-from": 1, "row-to": 1, "column-from": 3, "column-to": 4, type: "water" },
    { "row-from": 3, "row-to": 3, "column-from": 2, "column-to": 3, type: "water" },
  ]);
  assert.deepEqual(level.cars[0].entrances, [{ row: 2, column: -1 }]);

  await game.clickText("Duplicate these cars");
  const handle = (name) => `.demand-timeline [aria-label="${name}: red 2"]`;
  await game.text(handle("Number"));
  const second = await game.evaluate(
    () => document.querySelector(".demand-timeline .track").clientWidth / 30,
  );
  await dragBy(game, handle("Number"), 8 * second);
  await shows(game, handle("Number"), "×3");
  await dragBy(game, handle("Seconds apart"), 4 * second);
  await shows(game, ".demand-timeline", "from 4 s, every 6 s");
  await dragBy(game, handle("Start"), 3 * second);
  await game.key("ArrowRight");
  await shows(game, ".demand-timeline", "from 7.5 s");
  const { count, interval, start: first } = (await saved()).cars[1];
  assert.deepEqual([count, interval, first], [3, 6, 7.5]);
});

test("a level gets a brief, hints, a starter and proven pars, and is shared and played from the editor", async (t) => {
  const { game, file, saved } = await editLane(t);
  await game.clickText("Brief");
  await write(game, "What the player reads first", "Finish the lane.");
  await write(game, "Author", "Ada");
  await write(game, "Hint 1", "Go straight.");
  await write(game, "Hint 2", "Look right.");
  await game.clickText("Move hint 2 up");

  await game.clickText("Stars");
  await game.clickText("Type them");
  await write(game, "Cost, $", "3000");
  await shows(game, ".editor-pars", "No design found meets both");
  await game.clickText("Suggest pars");
  await shows(game, ".editor-pars", "Three stars can be won");
  await game.clickText("Watch that design");
  await shows(game, "aside", "This is a win that the game found.");
  await game.key("Escape");

  await game.clickText("Play-test");
  await shows(game, ".brief", "Finish the lane.");
  await shows(game, ".goals", "$4,200");
  await game.clickText("Hint");
  await shows(game, ".hint", "Look right.");
  await draw(game, [
    [2, 0],
    [2, 2],
  ]);
  await hasLeft(game, "$7,000");
  await game.clickText("Use as starter design");
  await shows(game, ".editor-starter", "$2,000");
  await clickCell(game, 2, 2, { button: "right" });
  await shows(game, ".toast", "removed 1 piece of the starter design");
  const { brief, author, hints, par, starter } = await saved();
  assert.deepEqual([brief, author, hints], ["Finish the lane.", "Ada", ["Look right.", "Go straight."]]);
  assert.deepEqual([par.cost, starter.roads.length], [4200, 1]);

  await share(game, "Copy the level's code");
  await shows(game, ".toast", "copied");
  await share(game, "Save a picture");
  await game.chooseFile("Save a PNG", file("lane.png"));
  await until(async () => (await readFile(file("lane.png"))).includes("PNG"), "the picture");

  await game.click(".editor-play-saved");
  await hasLeft(game, "$8,000");
  await draw(game, [
    [2, 1],
    [2, 5],
  ]);
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
  await game.text('.reward [aria-label="3 of 3 stars"]');
  await shows(game, ".reward .level-name", "Lane");
});
