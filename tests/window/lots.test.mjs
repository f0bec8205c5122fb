// The library of lots, packs, moves in writing, and the solver's help in the lot editor. Cells count from 0.

import assert from "node:assert/strict";
import { test } from "node:test";
import { draw, folderWith, shows, start } from "./playing.mjs";

const PAR_2 = "ooBoAABooooooooo";
const PAR_1 = "ooooAAoooooooooo";

const texts = (game, selector) =>
  game.evaluate((selector) => [...document.querySelectorAll(selector)].map((it) => it.ariaLabel), selector);

/** Reads the clipboard by pasting it. */
async function copied(game) {
  await game.key("ctrl+v");
  const text = await game.waitFor(() => document.querySelector("textarea.code")?.value, "the pasted text");
  await game.clickText("Cancel");
  return text;
}

/** Steps down the list of pars by keys, since its pop-up is a window of the system's. */
async function chooseNextPar(game, within) {
  await game.key("Tab");
  await game.evaluate((within) => document.querySelector(`${within} select`).focus(), within);
  await game.key("ArrowDown");
}

test("a pack without pars, and the library", async (t) => {
  const path = await folderWith(t, { "pack.txt": `${PAR_2}\n${PAR_1}\n`.repeat(10) });
  const game = await start(t, { args: [path("pack.txt")] });

  await t.test("the moves are listed, copied and gone back to", async () => {
    await game.clickText("Your moves");
    await draw(game, [
      [0, 2],
      [2, 2],
    ]);
    await draw(game, [
      [1, 0],
      [1, 2],
    ]);
    await shows(game, ".lot-pack .solved", "1 solved");
    await game.text(".lot-move-list li:nth-child(2)");
    assert.deepEqual(await texts(game, ".lot-move-list li button"), [
      "Move 1: car B down 2 cells",
      "Move 2: the starred car right 2 cells",
    ]);
    await game.clickText("Copy");
    assert.equal(await copied(game), "B,d,2 A,r,2");
    await game.click(".lot-move-list li button");
    await shows(game, ".lot-moves strong", "1");
    await game.clickText("Your moves");
    for (const label of ["Share", "Copy as a board line"]) await game.clickText(label);
    await shows(game, ".toast", "board line");
    assert.equal(await copied(game), PAR_2);
  });

  await t.test("the pars are found, and the next lot keeps to the filter", async () => {
    await shows(game, ".lot-pack select", "Par 2 · 1 of 10 solved");
    await chooseNextPar(game, ".lot-pack");
    await shows(game, ".lot-pack", "1 to 10 of 10");
    await game.key("u");
    await shows(game, "h1", "pack, lot 2");
    await game.key("n");
    await shows(game, "h1", "pack, lot 4");
  });

  await t.test("the menu turns the pages of a tier and opens any of its lots", async () => {
    for (const label of ["Levels", "Parking lots", "Cabbie"]) await game.clickText(label);
    await shows(game, ".lot-tiers", "0 of 700 solved");
    await shows(game, ".lots", "Cabbie 1");
    await game.key("PageDown");
    await shows(game, ".lot-filters", "25 to 48 of 700");
    await game.click(".menu .lot-pager input");
    await game.type("700");
    await game.key("Enter");
    await shows(game, "h1", "Cabbie 700");
    await shows(game, "h1", "Difficulty ");
    await game.clickText("Levels");
    await shows(game, ".lots .open", "Cabbie 700");
  });

  await t.test("the daily lot opens", async () => {
    await game.clickText("Daily and endless");
    await game.clickText("Today's lot");
    await shows(game, "h1", "Daily lot 2");
  });
});

test("a draft is named, solved and made harder", async (t) => {
  const path = await folderWith(t, { "lot.txt": "oooooo/oooooo/AAoBoo/oooBoo/oooooo/oooooo" });
  const game = await start(t, { args: [path("lot.txt")] });
  for (const label of ["Editor", "Edit this level"]) await game.clickText(label);
  await shows(game, ".editor-verdict", "par 2");
  await game.click("h1 input");
  await game.type("Tight spot");
  await game.key("Enter");

  await game.clickText("Show solution");
  await shows(game, "h1", "Tight spot");
  await shows(game, ".lot-notice", "Move 2 of 2");
  assert.equal((await texts(game, ".lot-move-list li button")).length, 2);
  await game.key("Escape");

  await game.clickText("Make it harder");
  await shows(game, ".toast", "Par is now");
  const par = Number((await game.text(".toast")).match(/\d+/)[0]);
  assert.ok(par > 2);
  await shows(game, ".editor-verdict", `par ${par}`);
  await game.key("ctrl+z");
  await game.waitFor(() => /par 2\D/.test(document.querySelector(".editor-verdict").textContent));
  assert.equal(await game.evaluate(() => document.querySelector("h1 input").value), "Tight spot");
});
