// A busy crossing: losing, seeing why, and mending it with a signal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickCell, draw, fixture, hasLeft, looksLike, shows, start } from "./playing.mjs";

test("a busy crossing", async (t) => {
  const game = await start(t, { args: [fixture("busy-crossing.json")] });
  const runToTheEnd = async () => {
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    return game.text(".banner");
  };
  await draw(game, [
    [3, 0],
    [3, 12],
  ]);
  await draw(game, [
    [0, 6],
    [6, 6],
  ]);

  await t.test("with no control it jams, and the junction is blamed in words and on the board", async () => {
    assert.equal(await runToTheEnd(), "Level failed. Traffic jam!");
    await shows(game, ".result", "The junction at row 3, column 6 let cars through too slowly");
    await looksLike(game, 2.53, 5.65, "red");
  });

  await t.test("a car says what it is waiting for, and the heat map shows where time went", async () => {
    await clickCell(game, 1, 6);
    await shows(game, ".inspector", "car");
    await shows(game, ".inspector", "It has lost");
    await game.clickText("Heat map");
    await looksLike(game, 3.43, 5, "red");
    await game.clickText("Back to building");
  });

  await t.test(
    "signs are priced, warned about and refunded, and tools that the level withholds are missing",
    async () => {
      assert.equal(await game.evaluate(() => document.querySelector('[aria-label="Bridge"]')), null);
      await game.clickText("Stop");
      await clickCell(game, 3, 2);
      await shows(game, ".warnings", "halts cars for nothing");
      await game.clickText("Yield");
      await clickCell(game, 3, 5);
      await hasLeft(game, "$1,600");
      await clickCell(game, 3, 2, { button: "right" });
      await hasLeft(game, "$1,700");
    },
  );

  await t.test("one click installs a signal, and hovering over a phase lights its approach", async () => {
    await game.clickText("Light");
    await clickCell(game, 3, 6);
    await hasLeft(game, "$1,000");
    await game.click(".phase strong");
    await looksLike(game, 2.45, 6.2, "green");
    await looksLike(game, 3.2, 5.45, "red");
  });

  await t.test("a light that is never green gets a warning", async () => {
    await game.clickText("Phase 1: light A");
    await shows(game, ".warnings", "never green");
    await game.clickText("Undo");
  });

  await t.test("the default timing is not enough for this much traffic", async () => {
    assert.match(await runToTheEnd(), /failed/);
    await shows(game, ".result", "more of the green");
    await game.clickText("Back to building");
  });

  await t.test("retimed, it wins, and the figures of the lost run don't stand beside its own", async () => {
    await clickCell(game, 3, 6);
    for (let click = 0; click < 4; click++) await game.clickText("More: green of phase 1");
    await game.click('input[aria-label="green of phase 2"]');
    await game.type("11");
    await game.key("Enter");
    assert.ok(await game.evaluate(() => document.activeElement === document.body));
    await shows(game, ".signal", "A cycle takes 24 s");
    assert.match(await runToTheEnd(), /^You win! \$16,000/);
    await shows(game, ".chart", "dashed: last run");
    assert.equal(await game.evaluate(() => document.querySelectorAll(".figures .before").length), 0);
  });

  await t.test(
    "Space starts the run after a click on Adaptive, and that win stands beside the last",
    async () => {
      await game.clickText("Back to building");
      await clickCell(game, 3, 6);
      const isAdaptive = () => document.querySelector(".signal [type=checkbox]").checked;
      await game.clickText("Adaptive");
      await game.waitFor(isAdaptive);
      await game.key("Space");
      await game.clickText("Skip to result");
      await shows(game, ".figures", "Last win");
    },
  );

  await t.test("the panel of a chosen car is in view below a long result", async () => {
    await game.resize(1024, 640);
    await game.click(".scrubber");
    await game.waitFor(() => !document.querySelector(".banner"));
    await game.key("ArrowDown");
    await shows(game, ".inspector", "This car");
    const isInView = () => {
      const side = document.querySelector("aside");
      const note = side.querySelector(".inspector .note").getBoundingClientRect();
      return side.scrollHeight > side.clientHeight && note.bottom <= side.getBoundingClientRect().bottom;
    };
    await game.waitFor(isInView, "the car's panel to be in view");
  });

  await t.test("an offset moves the greens along the signal's diagram", async () => {
    await game.clickText("Back to building");
    await clickCell(game, 3, 6);
    const greenBeginsAt = (share) => {
      const span = document.querySelector(".timeline .span").getBoundingClientRect();
      const greens = [...document.querySelectorAll(".timeline .green:first-child")];
      const shares = greens.map((green) => (green.getBoundingClientRect().left - span.left) / span.width);
      return shares.some((each) => Math.abs(each - share) < 0.02);
    };
    await game.waitFor(greenBeginsAt, "A's green at the start", 0);
    for (let click = 0; click < 6; click++) await game.clickText("More: offset");
    await game.waitFor(greenBeginsAt, "A's green after 6 s of 24", 0.25);
  });
});
