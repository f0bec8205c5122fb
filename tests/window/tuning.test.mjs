// The charts, the live result, and timing signals by dragging.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, clickCell, dragBand, dragBy, shows, start } from "./playing.mjs";

const offsets = (game) =>
  game.evaluate(() => [...document.querySelectorAll(".band")].map((band) => Number(band.ariaValueNow)));

function hasValue(game, label, value) {
  const holds = (label, value) => document.querySelector(`input[aria-label="${label}"]`)?.value === value;
  return game.waitFor(holds, `${label} to be ${value}`, label, value);
}

test("signals are tuned with the charts and the live result", async (t) => {
  const game = await start(t);
  await game.clickText("Levels");
  await game.clickText("Green Wave");
  await shows(game, "h1", "Green Wave");

  await t.test("before a run, the charts show the demand, and no outcome is given away", async () => {
    await game.clickText("Arrivals");
    await shows(game, ".arrivals li", "Left, row 315 cars");
    const strokes = () =>
      document
        .querySelector(".arrivals li path")
        .getAttribute("d")
        .match(/M[\d.]+/g);
    assert.deepEqual((await game.evaluate(strokes)).slice(0, 4), ["M5", "M6.4", "M7.8", "M24.5"]);
    await game.key("2");
    await shows(game, ".approaches tr", "Row 3, column 11From the bottom1212");
    assert.ok(await game.evaluate(() => document.querySelector(".live").hidden));
    assert.equal(await game.text(".approaches .delay"), "");
  });

  await t.test("after a run, each approach has its delay and its queue", async () => {
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await game.clickText("Back to building");
    await shows(game, ".live", "Would jam at");
    assert.match(await game.text(".approaches .delay"), /^\d+\.\d s$/);
    await game.moveTo((await cells(game))(3, 18));
    await shows(game, ".position", "15 cars come this way, up to 15 in a minute. Mean delay");
  });

  await t.test("a band shows its result while it is held, and Escape puts it back", async () => {
    await game.clickText("Green wave");
    const before = await game.text(".live .verdict");
    await dragBand(game, 3, 8, async () => {
      await game.waitFor(
        (old) => document.querySelector(".live .verdict").textContent !== old,
        "news",
        before,
      );
      assert.deepEqual(await offsets(game), [0, 0, 8]);
      await game.key("Escape");
    });
    await shows(game, ".live .verdict", before);
    assert.deepEqual(await offsets(game), [0, 0, 0]);
    assert.ok(await game.evaluate(() => document.querySelector("[data-id=undo]").disabled));
  });

  await t.test("a band goes round its cycle, and moves by key", async () => {
    await dragBand(game, 2, -2);
    await shows(game, ".wave .labels", "+22 s");
    await game.key("ArrowRight");
    await shows(game, ".wave .labels", "+22.5 s");
    await game.clickText("Undo");
    await game.clickText("Undo");
    await game.waitFor(() => document.querySelector("[data-id=undo]").disabled);
  });

  await t.test("a green and an offset are dragged on the bar", async () => {
    await game.clickText("Light 1");
    const second = await game.waitFor(() => document.querySelector(".timeline .span")?.clientWidth / 24);
    await dragBy(game, ".timeline .column:nth-child(3) .handle", -3 * second);
    await hasValue(game, "green of phase 1", "8");
    await dragBy(game, ".timeline .column:nth-child(4)", (2 * second * 24) / 21);
    await hasValue(game, "offset", "2");
  });

  await t.test("timing is copied to another signal, which keeps its offset", async () => {
    await game.clickText("Copy timing");
    await clickCell(game, 3, 11);
    await hasValue(game, "green of phase 1", "11");
    await game.clickText("Paste timing");
    await hasValue(game, "green of phase 1", "8");
    await hasValue(game, "offset", "0");
  });

  await t.test("with live results off, a change is not run", async () => {
    await game.clickText("Junctions");
    await game.clickText("Live");
    await game.clickText("Undo");
    await shows(game, ".live", "Live results are off");
    await shows(game, ".drawer", "Delays and queues follow a run");
  });
  assert.doesNotMatch(game.log(), /ERROR/);
});
