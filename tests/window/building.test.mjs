// Building on the brief's example, with the mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, clickCell, draw, EXAMPLE, hasLeft, looksLike, shows, start } from "./playing.mjs";

const RIGHT = { button: "right" };

test("building", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  const isPressed = (label) =>
    game.evaluate(
      (label) => document.querySelector(`[aria-label="${label}"]`).getAttribute("aria-pressed"),
      label,
    );

  await t.test("the board has the brief's colours, a car at each entrance and a flag", async () => {
    await looksLike(game, 1, 1, "blue");
    await looksLike(game, 4.5, 2.5, "green");
    await looksLike(game, 4.5, 9.5, "orange");
    await looksLike(game, 2, 12.8, "red");
    await looksLike(game, 7.8, 6, "red");
    await looksLike(game, 2.75, -0.08, "red");
  });

  await t.test("a click paves, and an obstacle says why not", async () => {
    await clickCell(game, 1, 1);
    await hasLeft(game, "$37,000");
    await clickCell(game, 5, 3);
    await shows(game, ".toast", "only build on the blue cells");
    await looksLike(game, 1, 1, "grey");
  });

  await t.test("a drag draws an arrow, another extends it, and one comes off alone", async () => {
    await draw(game, [
      [1, 1],
      [1, 2],
    ]);
    await draw(game, [
      [1, 1],
      [2, 1],
    ]);
    await hasLeft(game, "$35,000");
    await looksLike(game, 1, 1.22, "white");
    await looksLike(game, 1.2, 0.95, "white");
    await game.clickText("Arrow");
    await clickCell(game, 1.35, 1);
    await game.clickText("Road");
    await looksLike(game, 1.2, 0.95, "grey");
    await looksLike(game, 1, 1.22, "white");
  });

  await t.test("Delete toggles and refunds, and the right button erases", async () => {
    await game.clickText("Delete");
    assert.equal(await isPressed("Delete"), "true");
    await clickCell(game, 2, 1);
    await hasLeft(game, "$36,000");
    await game.clickText("Delete");
    assert.deepEqual([await isPressed("Delete"), await isPressed("Road")], ["false", "true"]);
    await draw(
      game,
      [
        [1, 1],
        [1, 2],
      ],
      RIGHT,
    );
    await hasLeft(game, "$38,000");
    await looksLike(game, 1, 1, "blue");
  });

  await t.test("a diagonal jump skips no cell, shows its price, and is one step to undo", async () => {
    const at = await cells(game);
    await game.moveTo(at(1, 5));
    await game.press();
    await game.moveTo(at(4, 8));
    await shows(game, ".price-tag", "$7,000");
    await game.key("ctrl+z");
    await game.release();
    await hasLeft(game, "$31,000");
    await game.clickText("Undo");
    await hasLeft(game, "$38,000");
    await game.clickText("Redo");
    await hasLeft(game, "$31,000");
    await game.key("ctrl+z");
    await hasLeft(game, "$38,000");
  });

  await t.test("a release outside the window ends the stroke", async () => {
    const at = await cells(game);
    await game.drag([at(1, 9), { x: 1400, y: at(1, 9).y }]);
    await hasLeft(game, "$34,000");
    await game.moveTo(at(3, 9));
    await clickCell(game, 7, 1);
    await hasLeft(game, "$33,000");
  });

  await t.test("what the budget can't pay for is not built, and the player is told why", async () => {
    await draw(game, [
      [1, 1],
      [1, 8],
      [2, 8],
      [2, 1],
      [3, 1],
      [3, 12],
      [7, 12],
      [7, 9],
    ]);
    await shows(game, ".toast", "That costs $35,000, and you have $33,000 left.");
    await looksLike(game, 3, 5, "blue");
  });

  await t.test("the wheel zooms, the middle button pans, and the board still takes clicks", async () => {
    const before = await cells(game);
    await game.wheel(before(3, 6), -200);
    await game.drag([before(3, 6), before(4, 7)], { button: "middle" });
    const after = await cells(game);
    assert.ok(after(0, 1).x - after(0, 0).x > 1.4 * (before(0, 1).x - before(0, 0).x));
    assert.ok(Math.abs(after(3, 6).x - before(4, 7).x) < 3);
    await clickCell(game, 3, 6);
    await game.clickText("Fit the board");
    await looksLike(game, 3, 6, "grey");
    assert.deepEqual((await cells(game))(3, 6), before(3, 6));
  });
});

test("on a HiDPI screen the canvas has a pixel for each of the screen's, with WebGL too", async (t) => {
  const game = await start(t, { args: [EXAMPLE], env: { GDK_SCALE: "2", GREENWAVE_RENDERER: "webgl" } });
  await clickCell(game, 3, 6);
  await hasLeft(game, "$37,000");
  await game.clickText("Fit the board");
  await looksLike(game, 3, 6, "grey");
  const canvas = await game.evaluate(() => {
    const canvas = document.querySelector(".board canvas");
    return { ratio: canvas.width / canvas.clientWidth, isWebGl: canvas.getContext("2d") === null };
  });
  assert.deepEqual(canvas, { ratio: 2, isWebGl: true });
});
