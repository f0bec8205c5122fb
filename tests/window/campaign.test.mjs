// A new player's first levels, and what is left of them after a restart.

import assert from "node:assert/strict";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./harness/index.mjs";
import { clickCell, draw, gameFolder, hasLeft, shows, start } from "./playing.mjs";

const NAME = "<b>Shore</b>/..";

async function simulate(game) {
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
}

function hasStars(game, parent, stars) {
  const selector = `${parent} .stars[aria-label="${stars} stars"]`;
  return game.waitFor((selector) => !!document.querySelector(selector), selector, selector);
}

const card = (title) => `.menu .card[aria-label="${title}"]`;

test("the campaign keeps its player's work", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "greenwave-profile-"));
  t.after(() => rm(profile, { recursive: true, force: true }));

  await t.test("a new player wins the first two levels", async (t) => {
    const game = await start(t, { profile });
    await shows(game, "h1", "First Street");
    await shows(game, ".goals", "Cost up to $8,000");
    await draw(game, [
      [3, 1],
      [3, 9],
    ]);
    await simulate(game);
    await hasStars(game, ".reward", "3 of 3");
    await game.clickText("4×");
    await game.clickText("Next level");

    await shows(game, "h1", "Duck Pond");
    // biome-ignore format: a route reads best on one line
    await draw(game, [[2, 0], [2, 3], [1, 3], [1, 7], [2, 7], [2, 8], [4, 8], [4, 10]]);
    await clickCell(game, 6, 5);
    await hasLeft(game, "$4,000");
    await simulate(game);
    await hasStars(game, ".reward", "2 of 3");
    await shows(game, ".reward", "$1,000 over");
    await game.clickText("Back to building");

    await game.clickText("Your designs");
    await game.clickText("Rename Design 1");
    await game.type(NAME);
    await game.key("Enter");
    await shows(game, ".slots", NAME);
    await game.clickText("New design");
    await hasLeft(game, "$18,000");
    await clickCell(game, 2, 1);
    await hasLeft(game, "$17,000");
  });

  await t.test("after a restart the stars, the designs and the speed are there", async (t) => {
    const game = await start(t, { profile });
    await shows(game, "h1", "Duck Pond");
    await hasLeft(game, "$17,000");
    await game.clickText("Your designs");
    await game.clickText(NAME);
    await hasLeft(game, "$4,000");
    await clickCell(game, 6, 3);
    await hasLeft(game, "$3,000");
    await game.clickText("Load: Lowest cost");
    await hasLeft(game, "$4,000");

    await game.clickText("Levels");
    await game.clickText("List");
    await hasStars(game, card("First Street"), "3 of 3");
    await hasStars(game, card("Duck Pond"), "2 of 3");
    await shows(game, card("Duck Pond"), "Lowest cost $14,000");
    await shows(game, card("Wrong Turn"), "Up next");
    await game.resize(1024, 640);
    const rows = () => {
      const cards = [...document.querySelectorAll(".shelf:first-child .card")];
      const isWhole = (card) =>
        [...card.querySelectorAll(".row")].every((it) => it.scrollWidth <= it.clientWidth);
      return [new Set(cards.map(({ offsetTop }) => offsetTop)).size, cards.filter(isWhole).length];
    };
    assert.deepEqual(await game.evaluate(rows), [2, 7], "a chapter fits two rows of the smallest window");
    await game.clickText("First Street");
    await shows(game, "h1", "First Street");
    await simulate(game);
    await hasStars(game, ".reward", "3 of 3");
    await shows(game, 'footer [aria-pressed="true"]', "4×");

    for (const [way, title] of [
      [["Parking lots", "Cabbie", "Cabbie 2"], "Cabbie 2"],
      [["Daily and endless", "Easy 1"], "Easy 1: "],
    ]) {
      for (const label of ["Levels", ...way]) await game.clickText(label);
      await shows(game, "h1", title);
    }

    // A save is damaged, and a folder takes the place of the lock, while the game is running.
    const saves = join(profile, "data_home", "games.greenwave.Greenwave", "saves");
    await writeFile(join(saves, "built-in-first-street.json"), "{ oops");
    await game.clickText("Levels");
    await shows(game, ".unreadable", "built-in-first-street.damaged-1");
    assert.equal(await readFile(join(saves, "built-in-first-street.damaged-1"), "utf8"), "{ oops");
    await game.key("Enter");
    const isOnlyMenu = () =>
      [...document.querySelectorAll("dialog")].map(({ classList }) => classList[0]).join() === "menu";
    await game.waitFor(isOnlyMenu, "Enter to close the notice, and to leave the menu open");
    await game.waitFor(() => document.activeElement.matches(".card"));
    await game.clickText("Campaign");
    await rm(join(saves, "lock"));
    await mkdir(join(saves, "lock"));
    await game.clickText("First Street");
    await shows(game, "dialog", "Your work is not being saved");
    await game.clickText("OK");
    await clickCell(game, 3, 1);
    await hasLeft(game, "$11,000");
    await shows(game, "header", "Not saved");
    await rm(join(saves, "lock"), { recursive: true });
    await shows(game, ".toast", "Everything is saved again");
    assert.match(await readFile(join(saves, "built-in-first-street.json"), "utf8"), /"row":3,"column":1/);
  });
});

test("winning the last level that is left brings the finale", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "greenwave-profile-"));
  t.after(() => rm(profile, { recursive: true, force: true }));
  await mkdir(gameFolder(profile, "saves"), { recursive: true });
  for (const file of await readdir(join(ROOT, "levels/campaign/levels"))) {
    const stars = file === "first-street.json" ? [] : ["won"];
    await writeFile(gameFolder(profile, `saves/built-in-${file}`), JSON.stringify({ format: 1, stars }));
  }
  const game = await start(t, { profile });
  await draw(game, [
    [3, 1],
    [3, 9],
  ]);
  await simulate(game);
  await shows(game, ".finale", "You have won 80 levels, and 82 of the campaign's 240 stars.");
  await game.close();
});
