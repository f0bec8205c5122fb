// The system's file dialogs.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { cells, folderWith, hasLeft, lane, paveLane, share, shows, start } from "./playing.mjs";

test("file dialogs", async (t) => {
  const file = await folderWith(t, { "lane.json": lane("Lane"), "taken.png": "old" });
  const game = await start(t, { args: [file("lane.json")] });
  await paveLane(game, 4);
  await hasLeft(game, "$5,000");

  await t.test("the window is blocked behind one, and a name gets its extension", async () => {
    const cell = (await cells(game))(1, 1);
    await share(game, "Export the design");
    await game.clickBehind("Export the design", cell);
    await game.chooseFile("Export the design", file("mine"));
    await shows(game, ".toast", "The design is saved as “mine.json”");
    assert.equal(JSON.parse(await readFile(file("mine.json"), "utf8")).roads.length, 4);
    assert.equal(await game.text(".budget strong"), "$5,000");
  });

  await t.test("a file that only the added extension leads to is not replaced unasked", async () => {
    await share(game, "Save a picture");
    await game.chooseFile("Save a PNG", file("taken"));
    await game.answer("Replace the file", "Escape");
    await game.chooseFile("Save a PNG", file("free"));
    await shows(game, ".toast", "free.png");
    assert.equal(await readFile(file("taken.png"), "utf8"), "old");

    await share(game, "Save a picture");
    await game.chooseFile("Save a PNG", file("taken"));
    await game.answer("Replace the file", "alt+r");
    await until(async () => (await readFile(file("taken.png"), "latin1")).includes("PNG"), "the new picture");
    assert.deepEqual((await readdir(file("."))).sort(), ["free.png", "lane.json", "mine.json", "taken.png"]);
  });
});
