// The land around and under a design: in a run, in the editor and in an export.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { ROOT, until } from "./harness/index.mjs";
import { Picture } from "./harness/picture.mjs";
import { cells, clickCell, draw, folderWith, looksLike, paveLane, share, shows, start } from "./playing.mjs";

const PALETTE = JSON.parse(await readFile(`${ROOT}/src-tauri/crates/picture/art/palette.json`, "utf8"));
const LEVEL = {
  look: "moor",
  grid: { rows: 3, column: 4 },
  cars: [{ color: "red", count: 1, entrances: [{ row: 2, column: 0 }], exit: { row: 2, column: -1 } }],
};

const rgb = (color) => [...Buffer.from(color.slice(1), "hex")];

async function hasColor(game, row, column, name) {
  const point = (await cells(game))(row, column);
  const check = async () => {
    assert.deepEqual(await game.pixel(point), rgb(PALETTE.light[name]));
    return true;
  };
  await until(check, `${name} at row ${row}, column ${column}`, 15_000);
}

test("the plan and the arrows give way to the landscape in a run, and an export has the theme", async (t) => {
  const file = await folderWith(t, { "moor.json": JSON.stringify(LEVEL) });
  const game = await start(t, { args: [file("moor.json")] });
  await paveLane(game, 5);
  await looksLike(game, 2, 3, "white");
  await hasColor(game, 0.7, 0.7, "editable");

  await game.clickText("Simulate");
  await hasColor(game, 0.7, 0.7, "moor.ground");
  await hasColor(game, 2, 3, "road");
  await game.clickText("Back to building");
  await hasColor(game, 0.7, 0.7, "editable");

  for (const label of ["Settings", "Dark", "Done"]) await game.clickText(label);
  await share(game, "Save a picture");
  await game.chooseFile("Save a PNG", file("night.png"));
  await shows(game, ".toast", "night.png");
  const picture = Picture.fromPng(await readFile(file("night.png")));
  assert.deepEqual(picture.pixel({ x: 1, y: picture.height - 1 }), rgb(PALETTE.dark.caption));
});

test("the editor sets a landscape, a landmark and a label, and saves them", async (t) => {
  const file = await folderWith(t, { "moor.json": JSON.stringify(LEVEL) });
  const game = await start(t, { args: [file("moor.json")] });
  await game.resize(1024, 640);
  await game.clickText("Editor");
  await game.clickText("Edit this level");
  const chooseNext = async (selector) => {
    await game.text(selector);
    await game.evaluate((selector) => document.querySelector(selector).focus(), selector);
    await game.key("ArrowDown");
  };
  await game.clickText("Level");
  await chooseNext(".editor-choice select:has([value=moor])");

  await game.clickText("Places");
  await chooseNext(".editor-choice select:has([value=church])");
  await draw(game, [
    [3, 2],
    [4, 3],
  ]);
  await game.clickText("Label");
  await game.click(".editor-choice input");
  await game.type("Mill Lane");
  await game.waitFor(() => document.activeElement.value === "Mill Lane", "the words");
  await clickCell(game, 1, 3);
  await game.clickText("Save");

  const isSaved = async () => {
    const { look, landmarks, labels } = JSON.parse(await readFile(file("moor.json"), "utf8"));
    assert.equal(look, "seaside");
    assert.deepEqual(landmarks, [
      { "row-from": 3, "row-to": 4, "column-from": 2, "column-to": 3, type: "factory" },
    ]);
    assert.deepEqual(labels, [{ text: "Mill Lane", row: 1, column: 3 }]);
    return true;
  };
  await until(isSaved, "the setting to be saved", 15_000);
});
