// The whole game with no mouse at all.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, hasLeft, shows, start } from "./playing.mjs";

const ARROWS = { "^": "ArrowUp", ">": "ArrowRight", v: "ArrowDown", "<": "ArrowLeft" };

/** Presses the arrow keys that a text such as ">>v" spells. */
async function walk(game, steps) {
  for (const step of steps) await game.key(ARROWS[step]);
}

const drag = (game, steps) => game.hold("shift", () => walk(game, steps));
const hears = (game, text) => shows(game, ".board [role=status]", text);
const focused = (game) => game.evaluate(() => document.activeElement.ariaLabel);
const hasFocus = (game, label) =>
  game.waitFor((label) => document.activeElement.ariaLabel === label, `the focus on ${label}`, label);

async function tabTo(game, label) {
  for (let presses = 0; (await focused(game)) !== label; presses++) {
    assert.ok(presses < 30, `Tab doesn't reach ${label}`);
    await game.key("Tab");
  }
}

/** The cursor's box within the board's, or null while it is hidden. */
function cursor(game) {
  return game.evaluate(() => {
    const [ring, board] = [".cursor", ".board"].map((it) =>
      document.querySelector(it).getBoundingClientRect(),
    );
    return ring.width > 0 ? { left: ring.left - board.left, right: board.right - ring.right } : null;
  });
}

test("the game is played by keyboard", async (t) => {
  const game = await start(t, { args: [fixture("busy-crossing.json")] });

  await t.test("the first arrow key shows the cursor on an entrance, and says how to drag", async () => {
    assert.equal(await cursor(game), null);
    await walk(game, ">");
    await hears(game, "Row 3, column 0: red entrance");
    assert.ok(await cursor(game));
    assert.match(await game.text(".key-strip"), /Shift\+arrows\s*drag/);
  });

  await t.test("Enter paves, Shift and an arrow picks a side, and Delete erases", async () => {
    await walk(game, ">");
    await game.key("Enter");
    await hasLeft(game, "$16,000");
    await game.key("a");
    await drag(game, "v");
    await hears(game, "Row 3, column 1: road, arrow down");
    await game.key("Delete");
    await hears(game, "Row 3, column 1: free");
    await game.key("r");
  });

  await t.test("a stroke shows its price, and Escape gives it up and goes back", async () => {
    await game.hold("shift", async () => {
      await walk(game, ">>");
      await shows(game, ".price-tag", "$3,000");
      await game.key("Escape");
    });
    await hears(game, "Row 3, column 1: free");
    await hasLeft(game, "$17,000");
  });

  await t.test("the view follows a stroke across a board that is zoomed in", async () => {
    for (let press = 0; press < 3; press++) await game.key("+");
    await walk(game, "<");
    assert.ok((await cursor(game)).left > 0);
    await drag(game, ">".repeat(12));
    await hears(game, "Row 3, column 12: red flag");
    assert.ok((await cursor(game)).right > 0);
    await hasLeft(game, "$6,000");
    const { left } = await cursor(game);
    await game.key("ctrl+ArrowRight");
    assert.ok((await cursor(game)).left < left);
    await game.key("0");
    await game.key("j");
    await hears(game, "blue entrance");
    await drag(game, "v".repeat(6));
    await shows(game, ".routes", "2 of 2");
  });

  await t.test("Delete on a control goes back to the board, and erases nothing", async () => {
    await walk(game, "^");
    await game.key("F6");
    assert.notEqual(await focused(game), "Board");
    await game.key("Delete");
    await hasFocus(game, "Board");
    await walk(game, "v");
    await hears(game, "blue flag");
    await shows(game, ".routes", "2 of 2");
  });

  await t.test("a lost run is searched along its timeline, by junction and by car", async () => {
    await game.key("Space");
    await shows(game, ".arrived", "arrived");
    await game.key("Home");
    await game.key("shift+ArrowRight");
    await walk(game, "<");
    await shows(game, ".clock", "4.9 s");
    await game.key("End");
    await shows(game, ".banner", "Traffic jam");
    await game.key("j");
    await shows(game, ".inspector", "Row 3, column 6Ways in: 2 with no sign");
    await walk(game, "v");
    await shows(game, ".inspector", "It has lost");
    await game.key("Escape");
    await hears(game, "blue flag");
  });

  await t.test("a signal is installed and timed, and the level is won", async () => {
    await game.key("j");
    await game.key("l");
    await game.key("Enter");
    await hasFocus(game, "Signal");
    for (const phase of [1, 2]) {
      await tabTo(game, `green of phase ${phase}`);
      await game.type("11");
    }
    await walk(game, "^");
    await shows(game, ".signal", "A cycle takes 25 s");
    await walk(game, "v");
    await tabTo(game, "Add a phase");
    await game.key("Enter");
    await shows(game, ".signal", "Phase 3");
    assert.equal(await focused(game), "Add a phase");
    await game.key("ctrl+z");
    await shows(game, ".signal", "A cycle takes 24 s");
    await game.key("Escape");
    await hasFocus(game, "Board");
    await game.key("Space");
    await shows(game, ".arrived", "arrived");
    await game.key("End");
    await shows(game, ".banner", "You win! $16,000");
  });

  await t.test("a lot is chosen in the menu and solved", async () => {
    await shows(game, ".reward", "Choose a level");
    await game.key("n");
    await shows(game, ".menu", "Up next");
    await walk(game, "<");
    await tabTo(game, "Parking lots");
    await game.key("Enter");
    await game.waitFor(() => document.activeElement.matches(".lots .next"), "the focus on the next lot");
    const first = await focused(game);
    await walk(game, ">");
    assert.notEqual(await focused(game), first);
    await walk(game, "<");
    await game.key("Enter");
    await shows(game, ".lot-moves", "par 3");
    await hasFocus(game, "Board");

    await walk(game, ">");
    await hears(game, "the starred car, horizontal, row 3, column 4");
    await walk(game, ">");
    await hears(game, "Blocked");
    await game.key("shift+j");
    await hears(game, "truck C");
    await walk(game, "<");
    await game.key("shift+j");
    await hears(game, "truck B");
    await walk(game, "vv");
    await game.key("shift+ArrowUp");
    await hears(game, "the starred car");
    await walk(game, ">");
    await shows(game, ".banner", "You win!");
  });

  await t.test("a traffic level is made, named and won in a play-test", async () => {
    await game.key("ctrl+e");
    await hasFocus(game, "New traffic level");
    await game.key("Enter");
    await hears(game, "Row 1, column 1: free");
    await walk(game, "<");
    await game.key("Enter");
    await hears(game, "Row 1, column 0: red entrance");
    await game.key("w");
    await walk(game, "v>");
    await drag(game, ">>");
    await hears(game, "Row 2, column 3: water");
    await game.key("x");
    await walk(game, "^^");
    await game.key("Enter");
    await shows(game, ".editor-verdict", "Winnable for $3,000");
    await game.key("shift+F6");
    await tabTo(game, "The level's name");
    await game.type("Keys");
    await game.key("Enter");

    await game.key("Space");
    await shows(game, ".routes", "0 of 1");
    assert.equal(await game.text("h1"), "Keys");
    await drag(game, ">>>^");
    await shows(game, ".routes", "1 of 1");
    await game.key("Space");
    await shows(game, ".arrived", "arrived");
    await game.key("End");
    await shows(game, ".banner", "You win! $3,000");
    await game.key("ctrl+e");
    await hears(game, "Row 0, column 3: red flag");
  });

  await t.test("a lot is made, after the arrow keys have answered a dialog", async () => {
    await game.key("ctrl+n");
    await hasFocus(game, "New traffic level");
    await walk(game, ">");
    await game.key("Enter");
    await shows(game, ".editor-verdict", "needs a target");
    await drag(game, ">");
    await hears(game, "Row 1, column 2: the starred car, horizontal");
    await shows(game, ".editor-verdict", "Winnable: par 1");
  });

  await t.test("a click puts the cursor away", async () => {
    await game.clickText("Wall");
    assert.equal(await cursor(game), null);
  });
});
