// How the window opens: its place, its colour and its renderer. docs/installing.md has the rules.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gameBinary, startDesktop, until } from "./harness/index.mjs";
import { startGuarded } from "./harness/support.mjs";
import { draw, EXAMPLE, gameFolder, looksLike, start } from "./playing.mjs";

async function profileWith(t, settings) {
  const profile = await mkdtemp(join(tmpdir(), "greenwave-starting-"));
  t.after(() => rm(profile, { recursive: true, maxRetries: 5 }));
  await mkdir(gameFolder(profile, "saves"), { recursive: true });
  await writeFile(gameFolder(profile, "saves/profile.json"), JSON.stringify({ format: 1, settings }));
  return profile;
}

/** Starts the game with no driver, which would move its window, and ends it after `look`. */
async function withWindow(options, look) {
  const { display, env } = await startDesktop(options);
  const game = startGuarded([gameBinary()], { env });
  try {
    const { id, ...box } = await until(async () => (await display.windows("Greenwave"))[0], "the window");
    await look({ display, id, box });
  } finally {
    await game.stop();
    await display.stop();
  }
}

test("the window comes back as it was left, and fits a smaller display", async (t) => {
  const profile = await profileWith(t, { theme: "dark" });
  const left = { x: 200, y: 100, width: 1100, height: 700 };
  await withWindow({ profile }, async ({ display, id, box }) => {
    assert.deepEqual(box, { x: 80, y: 30, width: 1280, height: 800 });
    await display.xdotool("windowsize", id, left.width, left.height, "windowmove", id, left.x, left.y);
    const isSaved = async () => {
      const { settings } = JSON.parse(await readFile(gameFolder(profile, "saves/profile.json")));
      assert.deepEqual(settings.window, { ...left, maximized: false });
      return true;
    };
    await until(isSaved, "the placement to be saved");
  });
  await withWindow({ profile }, async ({ display, box }) => {
    assert.deepEqual(box, left);
    const corner = async () => (await display.capture(box)).pixel({ x: 2, y: box.height - 2 });
    // The bare display is black.
    const first = await until(async () => corner().then((it) => it.some(Boolean) && it), "the first paint");
    assert.ok(Math.max(...first) < 80, `the dark window begins as rgb(${first})`);
  });
  await withWindow({ profile, screen: { width: 1024, height: 600 } }, ({ box }) => {
    assert.deepEqual(box, { x: 0, y: 0, width: 1024, height: 560 });
  });
});

/** The board must come back by itself, with no input to wake it. */
async function outlivesDriverReset(game) {
  await game.evaluate(() => {
    const canvas = document.querySelector(".board canvas");
    const driver = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
    canvas.addEventListener("webglcontextlost", () => setTimeout(() => driver.restoreContext(), 500));
    canvas.addEventListener("webglcontextrestored", () => canvas.classList.add("restored"));
    // By then the last effect has ended, and the board has stopped drawing.
    setTimeout(() => driver.loseContext(), 2000);
  });
  await game.waitFor(() => document.querySelector(".board canvas.restored"));
  await looksLike(game, 2.25, 2, "grey");
}

test("the saved renderer draws the board, unless the flag names the other", async (t) => {
  for (const [flag, context] of [
    [[], "webgl"],
    [["--renderer", "canvas"], "2d"],
  ]) {
    const profile = await profileWith(t, { renderer: "webgl" });
    const game = await start(t, { profile, args: [...flag, EXAMPLE], env: { GREENWAVE_RENDERER: "" } });
    const hasContext = (kind) => document.querySelector(".board canvas").getContext(kind) !== null;
    assert.ok(await game.evaluate(hasContext, context), `the board is drawn with ${context}`);
    await draw(game, [
      [2, 1],
      [2, 3],
    ]);
    await looksLike(game, 2.25, 2, "grey");
    if (context === "webgl") await outlivesDriverReset(game);
    await game.close();
  }
});
