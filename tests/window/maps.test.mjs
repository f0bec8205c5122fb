// From an OpenStreetMap file to a win.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { clickCell, draw, fixture, folderWith, hasLeft, lane, paveLane, shows, start } from "./playing.mjs";

const MAP = fixture("crossroads.osm");

async function open(game, path) {
  await game.clickText("Open…");
  await game.chooseFile("Open a level", path);
}

function reads(game, label, text) {
  const holds = (label, text) => document.querySelector(`input[aria-label="${label}"]`)?.value === text;
  return game.waitFor(holds, `${label} to be ${text}`, label, text);
}

/** Returns a function from a place in a fitted, upright frame to a point. Its edges are at -1 and 1. */
async function fitted(game, columns, rows) {
  await game.clickText("Show the whole frame");
  const box = await game.evaluate(() =>
    document.querySelector(".import .sheet").getBoundingClientRect().toJSON(),
  );
  const cell = Math.min(box.width / columns, box.height / rows) / 1.55;
  return (right, down) => ({
    x: box.x + (box.width + right * columns * cell) / 2,
    y: box.y + (box.height + down * rows * cell) / 2,
  });
}

test("a map is opened, framed, made into a level and won", async (t) => {
  const cut = (await readFile(MAP, "utf8")).slice(0, 400);
  const file = await folderWith(t, { "lane.json": lane("Lane"), "cut.osm": cut });
  const game = await start(t, { args: [file("lane.json")] });
  await paveLane(game, 4);

  await t.test("a damaged map, and one that is given up, leave the level as it was", async () => {
    await open(game, file("cut.osm"));
    await shows(game, "dialog .problems", "The map ends too early");
    await game.clickText("OK");
    await open(game, MAP);
    await shows(game, ".import h3", "High Street and Mill <b>Lane");
    await game.key("F1");
    await shows(game, ".guide", "go to openstreetmap.org");
    await game.key("Escape");
    await game.clickText("Cancel");
    await game.waitFor(() => !document.querySelector("dialog"), "the map to close");
    await hasLeft(game, "$5,000");
  });

  await t.test("the mouse turns, sizes and moves the frame", async () => {
    await open(game, MAP);
    await reads(game, "Degrees turned", "20");
    await game.click('input[aria-label="Degrees turned"]');
    await game.type("0");
    await game.key("Enter");
    let at = await fitted(game, 20, 16);
    await game.drag([at(1, 1), at(0, 0.5), at(-0.2, 0)]);
    await reads(game, "Columns", "8");
    await reads(game, "Rows", "8");

    at = await fitted(game, 8, 8);
    await game.drag([at(0, 0), at(0, -0.5), at(0, -1.4)]);
    await shows(game, ".import .lack", "Traffic needs a way into the frame");
    assert.ok(await game.evaluate(() => document.querySelector(".import .primary").disabled));

    at = await fitted(game, 8, 8);
    await game.drag([{ x: at(0, -1).x, y: at(0, -1).y - 56 }, at(1, -1), at(1.5, 0)]);
    await reads(game, "Degrees turned", "90");
    await game.clickText("Busiest junction");
    await reads(game, "Degrees turned", "20");
  });

  await t.test("so do the keys, and the level opens in the editor", async () => {
    const press = async (key, times) => {
      for (let left = times; left > 0; left--) await game.key(key);
    };
    await press("shift+ArrowLeft", 8);
    await press("ArrowRight", 8);
    await press("shift+ArrowUp", 6);
    await press("ArrowDown", 6);
    await game.key("e");
    await reads(game, "Degrees turned", "21");
    await game.key("shift+e");
    await shows(game, ".import [role=status]", "3 ways in, 3 out, and 5 routes");
    await game.clickText("Make the level");
    await shows(game, ".editor-verdict", "Winnable");
  });

  await t.test("it is saved with its credit, and won with a flyover and two slip roads", async () => {
    await game.clickText("Save");
    await game.chooseFile("Save the level", file("mine.json"));
    await shows(game, ".toast", "Saved as");
    const { credit, grid } = JSON.parse(await readFile(file("mine.json"), "utf8"));
    assert.match(credit, /OpenStreetMap contributors.*ODbL/);
    assert.deepEqual([grid.column, grid.rows], [12, 10]);

    await open(game, file("mine.json"));
    await shows(game, "aside", "This is where High Street meets Mill <b>Lane.");
    // biome-ignore format: a route a line
    for (const route of [
      [[5, 13], [5, 0]],
      [[6, 0], [6, 13]],
      [[0, 6], [11, 6]],
      [[6, 4], [6, 5], [8, 5], [8, 6], [9, 6]],
      [[6, 6], [7, 6], [7, 7], [6, 7], [6, 8]],
    ]) await draw(game, route);
    await game.clickText("Bridge");
    for (const row of [5, 6]) await clickCell(game, row, 6);
    await game.clickText("Yield");
    await clickCell(game, 8, 5);
    await clickCell(game, 7, 7);
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await shows(game, ".banner", "You win!");
  });
});
