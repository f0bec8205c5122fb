// Work in the editor outlives whatever ends the game, and the window closes only when nothing is lost by that.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { clickCell, draw, EXAMPLE, gameFolder, hasLeft, shows, start } from "./playing.mjs";

const QUESTION = "Close without saving";

const verdict = (game, text) => shows(game, ".editor-verdict", text);

/** Sends a signal to the process of this name that belongs to the game. */
function signal(game, name, signal) {
  const id = execFileSync("pgrep", ["-n", "-g", game.group, name], { encoding: "utf8" });
  process.kill(Number.parseInt(id, 10), signal);
}

async function ends(game) {
  const log = gameFolder(game.profile, "logs/greenwave.log");
  await until(async () => /Greenwave ends\n$/.test(await readFile(log, "utf8")), "the game to end");
}

test("drafts outlive the game", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "greenwave-profile-"));
  t.after(() => rm(profile, { recursive: true, force: true }));

  await t.test("it is killed in the middle of its second unfinished draft", async (t) => {
    const game = await start(t, { profile });
    await game.clickText("Editor");
    await game.clickText("New parking lot");
    await game.clickText("Wall");
    await clickCell(game, 1, 1);
    await game.clickText("Drafts…");
    await game.clickText("New traffic level");
    await verdict(game, "The red cars need an entrance and an exit.");
    await clickCell(game, 2, 0);
    await game.clickText("Add a colour");
    await verdict(game, "The blue cars need");
    signal(game, "^greenwave$", "SIGKILL");
  });

  await t.test("the next start shows that draft, and is closed while a budget is being typed", async (t) => {
    const game = await start(t, { profile });
    await verdict(game, "The red cars need an exit.");
    await verdict(game, "The blue cars need an entrance and an exit.");
    await game.clickText("Level");
    await game.click('input[aria-label="Budget, $"]');
    await game.type("12300");
    await game.waitFor(() => document.activeElement.value === "12300");
    await game.askToClose();
    await ends(game);
  });

  await t.test(
    "the budget and the other draft are there, and a dead page can't hold the window",
    async (t) => {
      const game = await start(t, { profile });
      await game.waitFor(() => document.querySelector('input[aria-label="Budget, $"]').value === "12,300");
      await game.clickText("Levels");
      await game.clickText("Your levels");
      await game.clickText("Open the draft 6×6 parking lot");
      await verdict(game, "needs a target");
      await game.clickText("Drafts…");
      await game.clickText("Delete Untitled level");
      await game.click(".drafts .danger");
      await game.waitFor(() => document.querySelectorAll(".drafts li").length === 1);
      await game.clickText("Cancel");
      signal(game, "WebKitWeb", "SIGSTOP");
      await game.askToClose();
      await ends(game);
    },
  );
});

test("the window asks before it closes on work that can't be saved", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  // A folder in the place of the lock fails every write, as a full disk does.
  const lock = gameFolder(game.profile, "saves/lock");
  await rm(lock);
  await mkdir(lock);
  await draw(game, [
    [2, 1],
    [2, 3],
  ]);
  await game.clickText("OK");
  await game.askToClose();
  await game.answer(QUESTION, "Return");
  await hasLeft(game, "$35,000");

  await rm(lock, { recursive: true });
  await game.askToClose();
  await ends(game);
  const saves = gameFolder(game.profile, "saves");
  const record = (await readdir(saves)).find((name) => name.startsWith("file-"));
  assert.match(await readFile(join(saves, record), "utf8"), /"row":2,"column":3/);
});
