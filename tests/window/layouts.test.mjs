// Shortcuts on keyboards that are not American.

import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { clickCell, EXAMPLE, hasLeft, shows, start } from "./playing.mjs";

/** X's codes for the keys that bear these signs on an American keyboard. */
const PLACES = { 2: 11, d: 40, v: 55, z: 52 };

test("shortcuts work on other keyboards", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  const useLayout = (layout) => promisify(execFile)("setxkbmap", [layout], { env: game.env });
  // X takes up the keyboard that xdotool types on, with a layout of its own, at the first key.
  await game.key("Escape");

  await t.test("Russian letters choose a tool, and undo", async () => {
    await useLayout("ru,us");
    await clickCell(game, 2, 12);
    await hasLeft(game, "$37,000");
    await game.key(`ctrl+${PLACES.z}`);
    await hasLeft(game, "$38,000");
    await game.key(`${PLACES.d}`);
    await shows(game, 'footer [aria-pressed="true"]', "Delete");
  });

  await t.test("a code is pasted with the Russian letter in the place of V", async () => {
    await game.clickText("Share");
    await game.clickText("Copy the level's code");
    await shows(game, ".toast", "copied");
    await game.key(`ctrl+${PLACES.v}`);
    await game.waitFor(() => document.querySelector("textarea.code")?.value.startsWith("GW1("));
    await game.clickText("Cancel");
  });

  await t.test("a French digit sets the speed without Shift", async () => {
    await useLayout("fr");
    await game.clickText("Simulate");
    await shows(game, 'footer [aria-pressed="true"]', "1×");
    await game.key(`${PLACES[2]}`);
    await shows(game, 'footer [aria-pressed="true"]', "2×");
  });
});
