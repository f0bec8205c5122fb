// Level codes, pictures, and files that arrive or change while the game runs.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { test } from "node:test";
import { promisify } from "node:util";
import { until } from "./harness/index.mjs";
import { startGuarded } from "./harness/support.mjs";
import { draw, folderWith, gameFolder, hasLeft, lane, paveLane, share, shows, start } from "./playing.mjs";

const WON = [0x1f, 0xa4, 0x63];

const pasted = (game) => game.waitFor(() => document.querySelector("textarea.code")?.value);

test("a level goes round as a code, a GIF and a design file", async (t) => {
  const file = await folderWith(t, { "lane.json": lane("<b>Lane</b>") });
  const game = await start(t, { args: [file("lane.json")] });
  await paveLane(game, 4);
  await hasLeft(game, "$5,000");

  await t.test("the GIF ends with the badge of a win", async () => {
    await share(game, "Save the run");
    await game.chooseFile("Save a GIF", file("run.gif"));
    await shows(game, ".toast", "The GIF is saved");
    const gif = await readFile(file("run.gif"));
    assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
    const colors = Array.from(
      { length: 256 },
      (_, index) => `${[...gif.subarray(13 + 3 * index, 16 + 3 * index)]}`,
    );
    assert.ok(colors.includes(`${WON}`) && !colors.includes("226,59,59"));
    const frames = gif.toString("latin1").split("\x21\xf9\x04").length - 1;
    assert.ok(frames > 50, `${frames} frames`);
  });

  await t.test("Ctrl+V pastes while the Share list or the level menu is open", async () => {
    await share(game, "Copy the level's code");
    await shows(game, ".toast", "copied");
    for (const [opener, menu] of [
      ["Share", ".share"],
      ["Levels", ".menu .stop"],
    ]) {
      await game.clickText(opener);
      await game.text(menu);
      await game.key("ctrl+v");
      assert.match(await pasted(game), /^GW1/);
      await game.clickText("Cancel");
    }
    await game.clickText("Back to the level");
  });

  await t.test(
    "a pasted design comes with its result, is shown only on request, and earns nothing",
    async () => {
      await share(game, "Copy it with my design");
      await shows(game, ".toast", "copied");
      // A design that is on the board is nobody else's.
      await game.clickText("Undo");
      await hasLeft(game, "$9,000");
      await game.key("ctrl+v");
      assert.match(await pasted(game), /^GW1\([\w+/]+\)$/);
      await game.key("Enter");
      await shows(game, "dialog", "comes with someone else's design");
      await shows(game, "dialog .note", "It wins for $4,000");
      await hasLeft(game, "$9,000");
      await game.clickText("Show the design");
      await hasLeft(game, "$5,000");
      assert.equal(await game.text("h1"), "<b>Lane</b>");
      await game.clickText("Simulate");
      await shows(game, ".reward", "someone else's design");
      await game.clickText("Back to building");
    },
  );

  await t.test("an exported design comes back as a step that can be undone", async () => {
    await share(game, "Export the design");
    await game.chooseFile("Export the design", file("design.json"));
    await shows(game, ".toast", "The design is saved");
    await draw(game, [
      [1, 1],
      [1, 2],
    ]);
    await hasLeft(game, "$3,000");
    await share(game, "Import a design");
    await game.chooseFile("Import a design", file("design.json"));
    await hasLeft(game, "$5,000");
    await game.key("ctrl+z");
    await hasLeft(game, "$3,000");
  });

  await t.test("a damaged code is explained, and a lot is pasted and copied", async () => {
    for (const [text, selector, expected] of [
      ["GW1(abc", "dialog", "cut short"],
      ["hello", "dialog", "There is no level code in this text"],
      ["AAo/ooo/ooo", ".lot-moves", "0 moves"],
    ]) {
      await share(game, "Paste a code");
      await game.type(text);
      await game.clickText("Open");
      await shows(game, selector, expected);
      if (selector !== "dialog") continue;
      assert.equal(await game.text("dialog h2"), "This code can't be opened");
      await game.clickText("OK");
    }
    await share(game, "Copy the level's code");
    await shows(game, ".toast", "copied");
    await game.key("ctrl+v");
    assert.match(await pasted(game), /^GW1\(.{10,40}\)$/);
    await game.clickText("Cancel");
  });

  await t.test("the right button opens the system's menu in a text field, and not on the board", async () => {
    await game.evaluate(() =>
      addEventListener("contextmenu", (event) => {
        window.menus = [...(window.menus ?? []), !event.defaultPrevented];
        // The menu itself would keep the keys and the mouse from the tests that follow.
        event.preventDefault();
      }),
    );
    const middle = { x: 640, y: 410 };
    await game.clickAt(middle, { button: "right" });
    await share(game, "Paste a code");
    await game.clickAt(middle, { button: "right" });
    assert.deepEqual(await game.waitFor(() => window.menus?.length === 2 && window.menus), [false, true]);
    await game.clickText("Cancel");
  });

  await t.test("the file is among the recent levels, with the work as it was left", async () => {
    await game.clickText("Levels");
    await game.clickText("Your levels");
    await shows(game, ".recent", "3×3 parking lot");
    await game.click(".recent li:last-child button");
    await hasLeft(game, "$3,000");
  });
});

test("a changed file is offered for reload, and a second copy passes its file on", async (t) => {
  const file = await folderWith(t, { "lane.json": lane("Lane"), "other.json": lane("Other") });
  // A bus of the test's own, which starts no services.
  const address = `unix:path=${file("bus")}`;
  const allowed = '<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>';
  const policy = `<policy context="default">${allowed}</policy>`;
  await writeFile(file("bus.conf"), `<busconfig><listen>${address}</listen>${policy}</busconfig>`);
  const bus = startGuarded(["dbus-daemon", `--config-file=${file("bus.conf")}`, "--print-address"], {});
  t.after(() => bus.stop());
  await until(() => bus.stdout, "dbus-daemon");
  const game = await start(t, { args: [file("lane.json")], env: { DBUS_SESSION_BUS_ADDRESS: address } });
  await paveLane(game, 2);
  await hasLeft(game, "$7,000");

  await writeFile(file("lane.json"), "{ half written");
  await game.clickText("Reload");
  await shows(game, "dialog", "not valid JSON");
  await game.clickText("OK");
  await writeFile(file("lane.json"), lane("Richer lane", 20000));
  await game.clickText("Reload");
  await shows(game, "h1", "Richer lane");
  await hasLeft(game, "$18,000");

  // The file waits for a dialog, which is about the level behind it.
  await share(game, "Export the design");
  await game.dialog("Export the design");
  const env = { ...game.env, DESKTOP_STARTUP_ID: "launcher_TIME1" };
  await promisify(execFile)(game.binary, ["other.json"], { cwd: file("."), env, timeout: 60_000 });
  assert.equal(await game.text("h1"), "Richer lane");
  await game.chooseFile("Export the design", file("design.json"));
  await shows(game, "h1", "Other");
  assert.equal(JSON.parse(await readFile(file("design.json"), "utf8")).roads.length, 2);
  const log = await readFile(gameFolder(game.profile, "logs/greenwave.log"), "utf8");
  assert.match(log, /passed on its activation token/);
});
