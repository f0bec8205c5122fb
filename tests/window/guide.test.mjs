// The help screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, shows, start } from "./playing.mjs";

const CAPS = { Escape: "Esc", ArrowLeft: "←", ArrowRight: "→", PageUp: "Page Up", PageDown: "Page Down" };

const texts = (game, selector) =>
  game.evaluate((it) => [...document.querySelectorAll(it)].map(({ textContent }) => textContent), selector);

/** Opens the help, which must be at `title` and list every shortcut on the screen: there, under `others` or under Everywhere. */
async function covers(game, title, ...others) {
  const shortcuts = await game.evaluate(() =>
    [...document.querySelectorAll("[aria-keyshortcuts]")].flatMap((it) => it.ariaKeyShortcuts.split(" ")),
  );
  assert.ok(shortcuts.length > 10);
  await game.key("F1");
  assert.equal(await game.text('.guide [aria-pressed="true"]'), title);
  const listed = await texts(game, ".guide kbd");
  for (const other of [...others, "Everywhere"]) {
    await game.clickText(other);
    listed.push(...(await texts(game, ".guide kbd")));
  }
  assert.deepEqual(
    shortcuts.filter((key) => !listed.includes(CAPS[key] ?? key)),
    [],
  );
  await game.key("?");
  await game.waitFor(() => !document.querySelector(".guide"), "the help to close");
}

test("the help", async (t) => {
  const game = await start(t, { args: [fixture("busy-crossing.json")] });

  await t.test("it gives the level's prices, and the arrow keys turn its pages", async () => {
    await game.clickText("Help");
    await shows(game, ".guide .name", "YieldY$300");
    await shows(game, ".guide .name", "BridgeBnot in this level");
    await game.key("ArrowRight");
    await shows(game, '.guide [aria-pressed="true"]', "Tuning");
    await game.key("ArrowRight");
    await shows(game, ".guide .page", "Ambulance");
    await game.key("ArrowRight");
    await shows(game, ".guide .page", "Gridlock");
    await game.key("Escape");
  });

  await t.test("it opens at each mode, and lists that mode's shortcuts", async () => {
    await covers(game, "Building", "Tuning");
    await game.key("Space");
    await shows(game, ".arrived", "arrived");
    await covers(game, "Running");
    for (const [key, kind, tool] of [
      ["ctrl+e", "New traffic level", "Entrance"],
      ["ctrl+n", "New parking lot", "Target"],
    ]) {
      await game.key(key);
      await game.clickText(kind);
      await shows(game, "footer", tool);
      await covers(game, "Editor");
    }
    await game.clickText("Levels");
    await game.clickText("Parking lots");
    await game.click(".lots .card");
    await shows(game, ".lot-moves", "par");
    await covers(game, "Parking lots");
  });
});
