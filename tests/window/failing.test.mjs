// What the player sees when the game itself fails. The panics come from a command that only debug builds have.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gameBinary, startDesktop, until } from "./harness/index.mjs";
import { startGuarded } from "./harness/support.mjs";
import { clickCell, draw, EXAMPLE, gameFolder, hasLeft, shows, start } from "./playing.mjs";

const logOf = (profile) => readFile(gameFolder(profile, "logs/greenwave.log"), "utf8");

function logs(profile, pattern) {
  return until(async () => pattern.test(await logOf(profile)), `${pattern} in the log`);
}

function panicIn(game, place) {
  return game.evaluate((place) => void __TAURI_INTERNALS__.invoke("panic_in", { place }), place);
}

test("after a panic the game says what has happened, and goes on with nothing lost", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  await logs(game.profile, /Greenwave \d+\.\d+\.\d+ starts on linux .*WebKit \d.*\n.*Renderer: /);
  await draw(game, [
    [2, 1],
    [2, 3],
  ]);
  const left = "$35,000";
  await hasLeft(game, left);

  await t.test("in the game, in a job, and in the page", async () => {
    for (const place of ["game", "job"]) {
      await panicIn(game, place);
      await shows(game, "dialog", "Greenwave ran into a bug: a drill");
      await shows(game, "dialog", "Your work is saved.");
      await shows(game, "dialog", gameFolder(game.profile, "logs/greenwave.log"));
      await game.clickText("Carry on");
    }
    await logs(
      game.profile,
      /panicked at .*drill\.rs.*\n +a drill in a job\n[\s\S]*greenwave::commands::drill/,
    );
    await game.evaluate(() => void Promise.reject(new RangeError("a drill in the page")));
    await logs(game.profile, /In the page: RangeError: a drill in the page/);
    await game.clickText("Carry on");
    await game.clickText("Undo");
    await hasLeft(game, "$38,000");
    await game.clickText("Redo");
    await hasLeft(game, left);
  });

  await t.test("a command that will never answer has the page loaded again", async () => {
    await panicIn(game, "command");
    await shows(game, "dialog", "a request was left unanswered");
    await hasLeft(game, left);
    await game.clickText("OK");
  });

  await t.test("a draft outlives a panic in the editor and a reload", async () => {
    await game.clickText("Editor");
    await game.clickText("New traffic level");
    await shows(game, ".editor-verdict", "need an entrance and an exit");
    await clickCell(game, 2, 0);
    await shows(game, ".editor-verdict", "need an exit");
    await panicIn(game, "editor");
    await shows(game, "dialog", "Your work is saved.");
    await game.evaluate(() => document.body.classList.add("before-reload"));
    await game.clickText("Reload the game");
    await game.waitFor(() => document.querySelector("body:not(.before-reload) .editor-verdict"));
    await shows(game, ".editor-verdict", "need an exit");
  });

  await t.test("a panic on the main thread ends the game with a native message", async () => {
    // The game may be gone before the driver has answered.
    await panicIn(game, "main").catch(() => {});
    await logs(game.profile, /Greenwave has to close: a drill on the main thread/);
    const search = ["search", "--onlyvisible", "--name", "^Greenwave has stopped$"];
    await until(() => execFileSync("xdotool", search, { env: game.env }), "the message");
  });
});

/** The game with no driver, which would not outlive the page. */
async function startAlone(t, options) {
  const { display, env, profile } = await startDesktop(options);
  const game = startGuarded([gameBinary()], { env });
  t.after(() => game.stop().then(display.stop));
  const message = (title) => until(async () => (await display.windows(title))[0], `a window called ${title}`);
  return { game, profile, message };
}

describe("in place of a blank window", { concurrency: true }, () => {
  test("a page that crashes is loaded again, and the second time the player is asked", async (t) => {
    const { game, profile, message } = await startAlone(t);
    for (const ready of [/The page is up/, /The page has stopped: WebKit crashed\n.*The page is up/]) {
      await logs(profile, ready);
      const webProcess = execFileSync("pgrep", ["-n", "-g", game.group, "WebKitWeb"], { encoding: "utf8" });
      process.kill(Number.parseInt(webProcess, 10), "SIGKILL");
    }
    await message("Something went wrong");
  });

  test("a page that never starts gets a native message", async (t) => {
    const empty = await mkdtemp(join(tmpdir(), "greenwave-failing-"));
    t.after(() => rm(empty, { recursive: true }));
    const { profile, message } = await startAlone(t, { env: { GREENWAVE_PAGE: empty } });
    await message("Something went wrong");
    assert.match(await logOf(profile), /asked for nothing/);
  });
});
