// The optimiser's loop: tune, see the result, set a record, try Rush hour, and come back to it another day.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { dragBand, shows, start } from "./playing.mjs";

const figureIn = (text) => Number(text.match(/\d+(\.\d+)?/)[0]);

function hasOffsets(game, offsets) {
  const holds = (wanted) =>
    `${[...document.querySelectorAll(".band")].map((it) => it.ariaValueNow)}` === wanted;
  return game.waitFor(holds, `offsets of ${offsets}`, `${offsets}`);
}

/** The live result's delay, once it is that of a win with these offsets. */
async function liveDelay(game, offsets) {
  await hasOffsets(game, offsets);
  return figureIn(await game.text('.live[data-outcome="won"]:not(.stale) .delay strong'));
}

async function simulate(game) {
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
}

test("a green wave sets a record, whose design is on the chart after a restart", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "greenwave-profile-"));
  t.after(() => rm(profile, { recursive: true, force: true }));
  const game = await start(t, { profile });
  await game.clickText("Levels");
  await game.clickText("Green Wave");
  await shows(game, "h1", "Green Wave");
  let [rough, smooth, capacity] = [];

  await t.test("a rough wave wins", async () => {
    await game.clickText("Green wave");
    await dragBand(game, 2, 4);
    await hasOffsets(game, [0, 4, 0]);
    await dragBand(game, 3, 10);
    await hasOffsets(game, [0, 4, 10]);
    await simulate(game);
    await shows(game, ".scores", "Rush hour finds the capacity");
    assert.doesNotMatch(await game.text(".reward"), /record/);
    await game.clickText("Back to building");
    rough = await liveDelay(game, [0, 4, 10]);
  });

  await t.test("the delay falls as a band is dragged, which sets no record yet", async () => {
    await dragBand(game, 3, -2);
    await until(async () => (await liveDelay(game, [0, 4, 8])) < rough, "the delay to fall");
    smooth = await liveDelay(game, [0, 4, 8]);
    await shows(game, ".scores", `Lowest delay ${rough.toFixed(2)} s`);
  });

  await t.test("Simulate celebrates the record", async () => {
    await simulate(game);
    await shows(game, ".reward h3", "New record!");
    await shows(game, ".achievements", `${rough.toFixed(2)} s → ${smooth.toFixed(2)} s`);
  });

  await t.test("Rush hour shows the jam, and what gave way", async () => {
    await game.clickText("Rush hour");
    capacity = figureIn(await game.text(".capacity .figure"));
    assert.ok(capacity >= 100, `a capacity of ${capacity}`);
    await shows(game, ".banner", `Jammed at ${capacity + 5}%`);
    await shows(game, ".result", `What gave way at ${capacity + 5}%`);
    assert.match(await game.text(".result .note.bad"), /row \d+, column \d+/);
  });

  await t.test("the player builds on, and spoils the wave", async () => {
    await game.clickText("Back to building");
    await dragBand(game, 2, 6);
    await hasOffsets(game, [0, 10, 8]);
    assert.doesNotMatch(game.log(), /ERROR/);
  });

  await t.test("after a restart the chart loads the record's design, and the later work stays", async (t) => {
    await game.close();
    const again = await start(t, { profile });
    await shows(again, ".scores", `Capacity ${capacity}%`);
    await again.clickText("Chart");
    await again.text(`.point.win.bettered[aria-label$=" ${rough.toFixed(2)} s"]`);
    await again.click(`.point.win[aria-label$=" ${smooth.toFixed(2)} s"]`);
    await shows(again, ".goals", `${smooth.toFixed(2)} s`);
    await again.clickText("Green wave");
    await hasOffsets(again, [0, 4, 8]);

    await again.clickText("Your designs");
    await shows(again, ".slots", `capacity ${capacity}%`);
    await again.clickText("Design 1");
    await again.clickText("Green wave");
    await hasOffsets(again, [0, 10, 8]);
    assert.doesNotMatch(again.log(), /ERROR/);
  });
});
