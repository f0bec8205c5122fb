// Playing parking lots. Cells count from 0 here, and from 1 in what the page says.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, until } from "./harness/index.mjs";
import { cells, clickCell, draw, fixture, looksLike, shows, start } from "./playing.mjs";

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

const says = (game, text) => shows(game, ".lot-notice", text);

async function open(game, path) {
  await game.clickText("Open…");
  await game.chooseFile("Open a level", path);
}

/** Every vehicle's top-left cell by its name, as a screen reader is told. */
async function position(game) {
  const lines = await game.evaluate(() =>
    [...document.querySelectorAll(".lot-spoken li")].map((it) => it.textContent),
  );
  const places = lines.map((line) => line.match(/^(.+?), \w+, row (\d+), column (\d+)$/));
  return Object.fromEntries(places.map(([, name, row, column]) => [name, [row - 1, column - 1]]));
}

async function stands(game, name, cell, moves) {
  const there = async () => assert.deepEqual((await position(game))[name], cell) ?? true;
  await until(there, `${name} at ${cell}`);
  assert.equal(await game.text(".lot-moves strong"), `${moves}`);
}

/** Asks for a hint, and does with the mouse what it says. */
async function followHint(game, moves) {
  await game.key("h");
  await says(game, "Slide ");
  const [, name, way, far] = (await game.text(".lot-notice strong")).match(/^Slide (.+) (\w+) (\d+) cells?$/);
  const from = (await position(game))[name];
  await draw(game, [from, from.map((part, axis) => part + far * STEPS[way][axis])]);
  await shows(game, ".lot-moves strong", `${moves}`);
}

test("parking", async (t) => {
  const game = await start(t, { args: [fixture("lot-unwinnable.txt")] });

  await t.test("a lot that can't be won opens and says so, unlike an invalid one", async () => {
    await says(game, "This lot can't be won");
    await open(game, fixture("lot-overlap.txt"));
    await shows(game, "dialog", "Line 3, column 4");
    await game.clickText("OK");
    assert.equal(await game.text("h1"), "lot-unwinnable");
  });

  await t.test("no drag passes a blocker, and one released outside the window counts", async () => {
    await open(game, fixture("lot-framed.txt"));
    await shows(game, ".lot-moves", "par 3");
    const at = await cells(game);
    await game.moveTo(at(2, 1));
    await game.press();
    await game.moveTo(at(2, 6));
    await looksLike(game, 2, 5, "grey");
    await looksLike(game, 2, 1, "grey");
    await game.release();
    await stands(game, "car c2", [2, 2], 1);
    await game.drag([at(1, 4), { x: 1400, y: 880 }]);
    await stands(game, "car C1", [3, 4], 2);
  });

  await t.test("a drag snaps to the nearest cell, and Escape gives it up", async () => {
    await draw(game, [
      [0, 1],
      [0, 1.4],
    ]);
    await draw(game, [
      [0, 1],
      [0, 1.6],
    ]);
    await stands(game, "truck t", [0, 2], 3);
    const at = await cells(game);
    await game.moveTo(at(0, 2));
    await game.press();
    await game.moveTo(at(0, 0));
    await game.key("Escape");
    await game.release();
    await looksLike(game, 0, 0, "grey");
    await stands(game, "truck t", [0, 2], 3);
  });

  await t.test("undo, redo and restart", async () => {
    await game.key("ctrl+z");
    await stands(game, "truck t", [0, 1], 2);
    await game.clickText("Redo");
    await stands(game, "truck t", [0, 2], 3);
    await game.clickText("Restart");
    await stands(game, "car c2", [2, 1], 0);
  });

  await t.test("arrow keys move the selected vehicle, and a click elsewhere deselects it", async () => {
    await clickCell(game, 0, 2);
    for (let press = 0; press < 3; press++) await game.key("ArrowRight");
    await stands(game, "truck t", [0, 3], 1);
    await clickCell(game, 4, 0);
    await game.key("ArrowLeft");
    await clickCell(game, 2, 1);
    await game.key("ArrowLeft");
    await stands(game, "car c2", [2, 0], 2);
    await stands(game, "truck t", [0, 3], 2);
  });

  await t.test("Shift and an arrow selects another vehicle", async () => {
    await game.key("shift+ArrowDown");
    await game.key("ArrowUp");
    await stands(game, "the starred truck", [2, 2], 3);
    await game.key("ctrl+z");
    await stands(game, "the starred truck", [3, 2], 2);
  });

  await t.test("the framed level is won with the mouse, and the winner drives out", async () => {
    await looksLike(game, 4.8, 2.25, "red");
    await draw(game, [
      [4, 2],
      [-1.5, 2],
    ]);
    await shows(game, ".banner", "You win! Out in 3 moves");
    await says(game, "Perfect!");
    for (const row of [4.8, 0.8]) await looksLike(game, row, 2.25, "grey");
  });

  await t.test("the solution plays, and leaves the player's game as it was", async () => {
    await open(game, fixture("lot-cars.json"));
    await shows(game, ".lot-moves", "par 5");
    await draw(game, [
      [5, 3],
      [5, 2],
    ]);
    await stands(game, "truck Y", [5, 1], 1);
    const before = await position(game);
    await game.clickText("Show solution");
    await says(game, "Move 4 of 4");
    await looksLike(game, 3, 0.7, "grey");
    await game.clickText("Back to my game");
    await looksLike(game, 3.25, 1.1, "red");
    assert.deepEqual(await position(game), before);
    assert.equal(await game.text(".lot-moves strong"), "1");
  });

  await t.test("the car config is won by following hints, and the result owns up to them", async () => {
    for (let moves = 2; moves <= 5; moves++) await followHint(game, moves);
    await says(game, "Out in 5 moves, with 4 hints, after seeing the solution");
  });

  await t.test("a long search shows progress, can be cancelled, and may reach its limit", async () => {
    await open(game, fixture("lot-vast.txt"));
    await shows(game, "h1", "lot-vast");
    await game.key("h");
    await game.waitFor(() => /[1-9][\d,]* positions/.test(document.querySelector(".lot-notice").textContent));
    await game.key("Escape");
    await game.waitFor(() => !document.querySelector("[role=progressbar]"));
    await draw(game, [
      [8, 7],
      [8, 2],
    ]);
    await stands(game, "car P", [8, 2], 1);
    await until(
      async () => (await game.text(".lot-notice strong")) === "Search limit reached",
      "the limit",
      120_000,
    );
  });

  await t.test("a pack of 60,000 opens as a list", async (t) => {
    const folder = await mkdtemp(join(tmpdir(), "greenwave-pack-"));
    t.after(() => rm(folder, { recursive: true }));
    const tier = await readFile(join(ROOT, "levels", "parking", "1-learner.txt"), "utf8");
    await writeFile(join(folder, "many.txt"), tier.repeat(150));
    await open(game, join(folder, "many.txt"));
    await shows(game, ".lot-pack", "60,000 lots");
    await game.clickText("Later lots");
    await game.clickText("Lot 14");
    await shows(game, "h1", "many, lot 14");
    await game.click(".lot-pack input");
    await game.type("59999");
    await game.key("Enter");
    await shows(game, "h1", "many, lot 59999");
    await game.clickText("Next lot");
    await shows(game, "h1", "many, lot 60000");
  });

  await t.test("a new puzzle is about as hard as the last", async () => {
    await game.waitFor(() => /par \d/.test(document.querySelector(".lot-moves").textContent));
    await game.clickText("New puzzle");
    await shows(game, "h1", "New Learner puzzle");
    await game.waitFor(() => /par [3-9]$/.test(document.querySelector(".lot-moves").textContent));
  });
});

test("a lot is won by clicks on dots, and shows its stars and what help costs", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "greenwave-stars-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "pack.txt"), "ooBo/AABo/oooo/oooo\n".repeat(2));
  const game = await start(t, { args: [join(folder, "pack.txt")] });
  const hasStars = (selector, stars) =>
    game.waitFor(
      (selector, stars) => document.querySelectorAll(`${selector} .star.earned`).length === stars,
      `${stars} stars in ${selector}`,
      selector,
      stars,
    );
  const win = async () => {
    await clickCell(game, 0, 2);
    await clickCell(game, 3, 2);
    await stands(game, "car B", [2, 2], 1);
    await clickCell(game, 1, 0);
    await clickCell(game, 1, 3);
  };
  await shows(game, ".lot-stars", "Show solution costs this try its second star");
  await win();
  await hasStars(".ceremony", 2);
  await hasStars(".lot-pack li:first-child", 2);

  await game.clickText("Next lot");
  await shows(game, "h1", "lot 2");
  await game.clickText("Show solution");
  await game.clickText("Back to my game");
  await shows(game, ".lot-stars", "Restart to try for the second star");
  await win();
  await shows(game, ".lot-stars", "solution seen");
  await hasStars(".ceremony", 1);
  await hasStars(".lot-pack", 3);
  await game.clickText("Restart");
  await stands(game, "car B", [0, 2], 0);
  await win();
  await hasStars(".lot-pack", 4);
});

test("a doubtful target is named and can be changed, and a new puzzle can be continued", async (t) => {
  const game = await start(t, { args: [fixture("lots/target-X.txt")] });
  await shows(game, "dialog", "X is taken as the target");
  await game.clickText("OK");
  await shows(game, ".lot-moves", "par 4");
  await game.clickText("Target");
  await game.clickText("Vehicle A");
  await shows(game, ".lot-moves", "par 1");
  await stands(game, "the starred car", [0, 3], 0);

  await game.clickText("New puzzle");
  await shows(game, "h1", "New Learner puzzle");
  await followHint(game, 1);
  const left = await position(game);
  for (const [shelf, card, title] of [
    ["Learner", "Learner 1", "Learner 1"],
    ["New puzzles", "New Learner", "New Learner puzzle"],
  ]) {
    for (const label of ["Levels", shelf, card]) await game.clickText(label);
    await shows(game, "h1", title);
  }
  assert.deepEqual(await position(game), left);
});
