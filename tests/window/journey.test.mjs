// The title screen, the campaign's map and the ending.

import assert from "node:assert/strict";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { launch, ROOT, until } from "./harness/index.mjs";
import { draw, EXAMPLE, folderWith, gameFolder, shows, start } from "./playing.mjs";

const hasFocus = (game, label) =>
  game.waitFor((label) => document.activeElement.ariaLabel === label, `the focus on ${label}`, label);

async function atTitle(t, options) {
  const game = await launch(options);
  t.after(() => game.close());
  await game.waitFor(() => document.querySelector(".at-title .board")?.dataset.scale, "the title's town");
  return game;
}

/** Whether the board's canvas changes within twenty frames. */
async function isMoving() {
  const canvas = document.querySelector(".board canvas");
  const before = canvas.toDataURL();
  for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  return canvas.toDataURL() !== before;
}

test("a new player goes from the title to a level, and on by the map", async (t) => {
  const profile = (await folderWith(t, {}))("profile");
  const game = await atTitle(t, { profile, env: { GREENWAVE_RENDERER: "canvas" } });

  await t.test("the title's traffic moves, but not behind the menu or with reduced motion", async () => {
    await game.waitFor(isMoving, "moving traffic");
    const isStill = async () => !(await game.evaluate(isMoving));
    await game.clickText("Parking lots");
    await game.text(".lots .card");
    await until(isStill, "the traffic to stop");
    await game.clickText("Back to the title");
    await game.waitFor(isMoving, "the traffic to go on");
    for (const label of ["Settings", "Reduced", "Done"]) await game.clickText(label);
    await until(isStill, "a still picture");
  });

  await t.test("Play opens the first level", async () => {
    await shows(game, ".title-screen .primary", "PlayFirst Street");
    await game.clickText("Play");
    await shows(game, "h1", "First StreetLevel 1Roads and arrows");
    await draw(game, [
      [3, 1],
      [3, 9],
    ]);
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await game.text(".reward .stars");
  });

  await t.test("the map shows the win, and is steered by keys", async () => {
    await game.key("ctrl+m");
    await game.text('.stop[aria-label="First Street"] [aria-label="3 of 3 stars"]');
    assert.equal(await game.evaluate(() => document.querySelectorAll(".stop:enabled").length), 80);
    await hasFocus(game, "Duck Pond");
    await game.key("ArrowRight");
    await shows(game, ".preview", "Wrong Turn");
    await game.text(".preview canvas");
    await game.key("Enter");
    await shows(game, "h1", "Wrong Turn");
  });

  await t.test("a chapter shows its cards, and the logo leads back to the title", async () => {
    for (const label of ["Levels", "Railways"]) await game.clickText(label);
    await game.click('dialog.chapter .card[aria-label="Gatekeeper"]');
    await shows(game, "h1", "Gatekeeper");
    for (const label of ["Levels", "List", "Title screen"]) await game.clickText(label);
    await shows(game, ".title-screen .primary", "ContinueGatekeeper");
    await game.key("ctrl+o");
    await game.chooseFile("Open a level", EXAMPLE);
    await game.text(".budget");
    await game.close();
  });

  await t.test("after a restart Enter goes on, and the list is remembered", async (t) => {
    const again = await atTitle(t, { profile });
    await hasFocus(again, "Continue");
    await again.key("Enter");
    await again.clickText("Levels");
    await again.clickText("Campaign");
    await again.text('.shelf .card[aria-label="Kingsmere"]');
    await again.close();
  });
});

test("winning the last stage of Kingsmere leads to the ending, which the map then offers", async (t) => {
  const profile = (await folderWith(t, {}))("profile");
  const work = JSON.parse(await readFile(join(ROOT, "levels/campaign/solutions/kingsmere/par.json")));
  const source = { kind: "built-in", id: "kingsmere" };
  const save = { format: 1, source, current: "Par", slots: [{ name: "Par", work }] };
  await mkdir(gameFolder(profile, "saves"), { recursive: true });
  await writeFile(gameFolder(profile, "saves/built-in-kingsmere.json"), JSON.stringify(save));
  const game = await start(t, { profile });

  await game.clickText("Levels");
  assert.doesNotMatch(await game.text(".campaign-controls"), /ending/);
  for (const label of ["Kingsmere", "Simulate", "Skip to result", "See the ending"])
    await game.clickText(label);
  await shows(game, ".ending .totals", "1of 80Levels3of 240Stars0of 24Hard levels");
  await shows(game, ".ending", "Win the 55 levels that you passed by");
  for (const label of ["Back to the map", "The ending", "Take on 24 hard levels"])
    await game.clickText(label);
  await shows(game, "h1", "Level 6");
  await game.waitFor(() => !document.querySelector("dialog"), "the dialogs to close");
  await game.close();
});
