import assert from "node:assert/strict";
import { copyFile, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findControl } from "./harness/page.mjs";
import { cells, clickCell, draw, EXAMPLE, looksLike, share, shows, start } from "./playing.mjs";

const verdict = (game, text) => shows(game, ".editor-verdict", text);

async function scratch(t) {
  const folder = await mkdtemp(join(tmpdir(), "greenwave-editor-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

async function enter(game, label, text) {
  await game.click(`input[aria-label="${label}"]`);
  await game.type(text);
  await game.key("Enter");
}

async function saveAndReopen(game, path) {
  await game.clickText("Save");
  await game.chooseFile("Save the level", path);
  await shows(game, ".toast", "Saved as");
  await game.clickText("Open…");
  await game.chooseFile("Open a level", path);
  await game.waitFor(() => !document.querySelector(".editor-verdict"), "the editor to close");
}

test("a level of each kind is made, saved, opened again and won", async (t) => {
  const [game, folder] = [await start(t, { args: [EXAMPLE] }), await scratch(t)];
  await game.clickText("Editor");
  await game.clickText("New traffic level");
  await verdict(game, "The red cars need an entrance and an exit.");
  await clickCell(game, 2, 0);
  await game.clickText("Exit");
  await clickCell(game, 2, 13);
  await verdict(game, "Winnable for $12,000");
  await game.clickText("Scenery");
  await game.clickText("Water");
  await draw(game, [
    [1, 6],
    [7, 6],
  ]);
  await verdict(game, "Can't be won");
  await game.clickText("Undo");
  await draw(game, [
    [3, 6],
    [7, 6],
  ]);
  await game.clickText("Road");
  await draw(game, [
    [2, 5],
    [2, 7],
  ]);
  await verdict(game, "Winnable for $9,000");
  await game.clickText("Set the budget to $11,000");
  await enter(game, "The level's name", "../<i>Ford</i>");

  await game.clickText("Play-test");
  await shows(game, ".budget", "left of $11,000");
  await game.clickText("Back to the editor");
  await saveAndReopen(game, join(folder, "ford.json"));
  assert.equal(await game.text("h1"), "../<i>Ford</i>");
  const saved = JSON.parse(await readFile(join(folder, "ford.json"), "utf8"));
  assert.deepEqual(saved.grid, {
    rows: 7,
    column: 12,
    uneditable: [{ "row-from": 3, "row-to": 7, "column-from": 6, "column-to": 6, type: "water" }],
  });
  assert.deepEqual(saved.cars, [
    { color: "red", entrances: [{ row: 2, column: 0 }], exit: { row: 2, column: -1 } },
  ]);
  await draw(game, [
    [2, 0],
    [2, 13],
  ]);
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
  await shows(game, ".banner", "You win! $9,000");

  // A lot's rows and columns count from 0.
  await game.clickText("Editor");
  await game.clickText("New parking lot");
  await verdict(game, "needs a target");
  await draw(game, [
    [3, 0],
    [3, 1],
  ]);
  await game.clickText("Vehicle");
  await draw(game, [
    [3, 4],
    [5, 4],
  ]);
  await verdict(game, "Winnable: par 2");
  await game.clickText("Wall");
  await clickCell(game, 0, 4);
  await verdict(game, "Can't be won");
  await clickCell(game, 0, 4, { button: "right" });
  await verdict(game, "Winnable: par 2");
  await share(game, "Copy the level's code");
  await shows(game, ".toast", "copied");
  await saveAndReopen(game, join(folder, "lot.txt"));
  await draw(game, [
    [4, 4],
    [1, 4],
  ]);
  await shows(game, ".lot-moves", "1 move");
  await draw(game, [
    [3, 0],
    [3, 5],
  ]);
  await game.waitFor(() => document.querySelector(".lot-notice.good"), "the lot to be won");
  assert.deepEqual(await readdir(folder), ["ford.json", "lot.txt"]);
});

test("a level that is opened over a draft leaves the draft kept, and its file as it was", async (t) => {
  const path = join(await scratch(t), "mine.json");
  await copyFile(EXAMPLE, path);
  const game = await start(t, { args: [path] });
  const rowsInFile = async () => JSON.parse(await readFile(path, "utf8")).grid.rows;
  await game.clickText("Editor");
  await game.clickText("Edit this level");
  await game.clickText("Level");
  await enter(game, "Rows", "300");
  await shows(game, ".toast", "Rows must be from 1 to 256.");
  await game.clickText("More: Rows");
  await shows(game, ".editor-file", "Changed");

  await game.clickText("Play-test");
  await game.clickText("Open…");
  await game.chooseFile("Open a level", EXAMPLE);
  await shows(game, ".toast", "Your draft is kept");
  assert.equal(await rowsInFile(), 7);
  await game.clickText("Editor");
  await shows(game, ".drafts", "Differs from mine.json");
  await game.click(".drafts button");
  await game.clickText("Save");
  await shows(game, ".toast", "Saved as mine.json");
  assert.equal(await rowsInFile(), 8);
});

test("three colours at one gate show in the smallest window, and are erased one by one", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  await game.resize(1024, 640);
  await game.clickText("Editor");
  await game.clickText("New traffic level");
  for (const color of ["red", "blue", "gold"]) {
    if (color !== "red") await game.clickText("Add a colour");
    await verdict(game, `The ${color} cars need an entrance and an exit.`);
    await clickCell(game, 2, 0);
    await verdict(game, `The ${color} cars need an exit.`);
  }
  const [board, at] = [
    await game.evaluate(() => document.querySelector(".board").offsetLeft),
    await cells(game),
  ];
  assert.ok(at(2, -2.3).x >= board, "the tail of the third car is in view");

  await game.clickText("The blue cars");
  // The ring around its car, which is the second in line.
  await looksLike(game, 1.48, -0.95, "blue");
  await clickCell(game, 2, 0, { button: "right" });
  await verdict(game, "The blue cars need an entrance and an exit.");
  await verdict(game, "The red cars need an exit.");
  await clickCell(game, 2, 0, { button: "right" });
  await shows(game, ".toast", "The eraser has removed 2 entrances.");
});

test("the editor says which cars it means and what a shrink removed, and a play-test leads back", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  const lack = "Group 2 of the red cars needs an entrance and an exit.";
  await game.clickText("Editor");
  await game.clickText("New traffic level");
  await verdict(game, "The red cars need");
  await clickCell(game, 7, 0);
  await game.clickText("The red cars need an exit.");
  await clickCell(game, 7, 13);
  await game.clickText("Add a colour");
  await game.click('.swatches .taken[aria-label="Paint them red"]');
  await shows(game, ".toast", "Other cars are red too");
  await game.clickText("Group 1 of the red cars");
  await game.clickText(lack);
  await shows(game, '.flows [aria-pressed="true"]', "2");
  await game.clickText("Remove this colour");
  await game.clickText("Level");
  await game.clickText("Less: Rows");
  await shows(game, ".toast", "removed 1 entrance and 1 exit. Undo brings them back.");
  await game.clickText("Undo");

  await game.clickText("Play-test");
  await shows(game, ".budget", "left of");
  await draw(game, [
    [7, 0],
    [7, 13],
  ]);
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
  await game.click(".reward .primary");
  await verdict(game, "Winnable");

  await game.clickText("Drafts…");
  await game.clickText("New parking lot");
  await verdict(game, "needs a target");
  await draw(game, [
    [3, 0],
    [3, 1],
  ]);
  await game.clickText("Play-test");
  await shows(game, ".lot-moves", "par 1");
  await draw(game, [
    [3, 0],
    [3, 5],
  ]);
  await game.click(".lot-bar .primary");
  await verdict(game, "Winnable: par 1");
});

test("a tool is chosen though the draft changes while its button is held", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  await game.clickText("Editor");
  await game.clickText("New traffic level");
  await verdict(game, "need an entrance and an exit");
  await clickCell(game, 2, 0);
  await verdict(game, "need an exit");
  await game.moveTo(await game.waitFor(findControl, "the Exit tool", 'button[aria-label="Exit"]', null));
  await game.press();
  await game.key("ctrl+z");
  await verdict(game, "need an entrance and an exit");
  await game.release();
  await shows(game, '.tool[aria-pressed="true"]', "Exit");
});
