// Reasoning about a junction: who goes first, and what a longer green does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, clickCell, draw, fixture, looksLike, shows, start } from "./playing.mjs";

test("a busy road crosses a quiet one", async (t) => {
  const game = await start(t, { args: [fixture("busy-and-quiet.json")] });
  const pointAt = async (row, column) => game.moveTo((await cells(game))(row, column));
  await draw(game, [
    [3, 0],
    [3, 17],
  ]);
  await draw(game, [
    [0, 14],
    [6, 14],
  ]);

  await t.test("with no control, the board shows where cars crawl", async () => {
    await pointAt(3, 13);
    await shows(game, ".position", "cars crawl through in order of arrival");
    await looksLike(game, 2.76, 13.76, "orange");
  });

  await t.test("a sign takes the crawl away, and each way in says who goes first", async () => {
    await game.clickText("Yield");
    await clickCell(game, 2, 14);
    await shows(game, ".position", "They give way to cars from the left.");
    await looksLike(game, 2.76, 13.76, "grey");
    await looksLike(game, 3.3, 13.24, "orange");
    await pointAt(3, 13);
    await shows(game, ".position", "Cars here have priority");
  });

  const setGreen = async (phase, seconds) => {
    await game.click(`input[aria-label="green of phase ${phase}"]`);
    await game.type(String(seconds));
    await game.key("Enter");
  };
  const runWithGreen = async (seconds) => {
    await clickCell(game, 3, 14);
    await setGreen(1, 8);
    await setGreen(2, seconds);
    await shows(game, ".signal", `A cycle takes ${seconds + 10} s`);
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await shows(game, ".chart", "up to");
    return Number((await game.text(".chart")).match(/up to (\d+) car/)[1]);
  };

  await t.test("a starved approach loses, and its queue can be seen at its worst", async () => {
    await game.clickText("Light");
    await clickCell(game, 3, 14);
    await runWithGreen(2);
    await shows(game, ".result", "waiting for green");
    const moment = (await game.text(".result")).match(/longest queue: \d+ cars, at ([\d.]+) s/)[1];
    await game.clickText("Go to that moment");
    await shows(game, ".clock", moment);
    await game.clickText("Back to building");
    await looksLike(game, 3, 4, "red");
  });

  await t.test("its queue shrinks with each step by which its green grows", async () => {
    const queues = [];
    for (const seconds of [6, 8, 10, 14]) {
      queues.push(await runWithGreen(seconds));
      await game.clickText("Back to building");
    }
    assert.ok(
      queues.every((cars, step) => step === 0 || cars < queues[step - 1]),
      `the longest queues were ${queues}`,
    );
  });
});
