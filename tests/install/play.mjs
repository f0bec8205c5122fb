// For scripts/check-install: the installed programs, used by someone who has no checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gameBinary } from "../window/harness/index.mjs";
import { shows, start } from "../window/playing.mjs";
import { winFirstLevel } from "./first-level.mjs";

test("the first level is won with the mouse, and the star is saved", async (t) => {
  const game = await start(t);
  await shows(game, "h1", "First Street");
  await winFirstLevel(game);

  const drill = () => __TAURI_INTERNALS__.invoke("panic_in", { place: "job" }).catch(String);
  assert.match(await game.evaluate(drill), /panic_in not found/, "a release has no way to ask for a panic");
});

test("the command line makes a level, which the game opens", async (t) => {
  const cwd = await mkdtemp(join(tmpdir(), "greenwave-install-"));
  t.after(() => rm(cwd, { recursive: true }));
  const cli = (words) => execFileSync(`${gameBinary()}-cli`, words.split(" "), { cwd });
  await writeFile(join(cwd, "town.json"), cli("generate traffic --difficulty easy --solution design.json"));
  assert.equal(JSON.parse(cli("run town.json design.json --json")).outcome, "won");
  const game = await start(t, { args: ["town.json"], cwd });
  await shows(game, "h1", JSON.parse(cli("check town.json --json")).name);
});
