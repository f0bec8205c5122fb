import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { cells, draw, looksLike, shows, start } from "./playing.mjs";

async function choose(game, ...choices) {
  await game.clickText("Settings");
  for (const choice of choices) await game.click(`[data-id="settings-choice-${choice}"]`);
  await game.clickText("Done");
}

/** Waits until the header and a free cell of the first level are both dark, or both light. */
async function isLit(game, expected) {
  const points = [{ x: 640, y: 4 }, (await cells(game))(2.2, 4.2)];
  await until(
    async () => {
      const picture = await game.screenshot();
      return points.every((point) => Math.max(...picture.pixel(point)) > 160 === expected);
    },
    `the window to be ${expected ? "light" : "dark"}`,
  );
}

/** Skips to the end of the run, and counts the different pictures that the board shows in the frames after that. */
async function picturesAfterWin(game) {
  await game.clickText("Simulate");
  await game.text(".scrubber");
  await game.evaluate(() => {
    const canvas = document.querySelector(".board canvas");
    const frame = () => new Promise(requestAnimationFrame);
    window.counted = (async () => {
      while (!document.querySelector(".banner")) await frame();
      const pictures = new Set();
      for (let count = 0; count < 12; count++) pictures.add(await frame().then(() => canvas.toDataURL()));
      return pictures.size;
    })();
  });
  await game.clickText("Skip to result");
  return game.evaluate(() => window.counted);
}

test("the theme and reduced motion apply at once, and are kept", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "greenwave-appearance-"));
  t.after(() => rm(profile, { recursive: true, force: true }));
  const first = await start(t, { profile });
  await isLit(first, true);
  await draw(first, [
    [3, 0],
    [3, 9],
  ]);
  await shows(first, ".routes", "connected");
  assert.ok((await picturesAfterWin(first)) > 2, "confetti flies");
  await first.clickText("Back to building");

  await choose(first, "dark", "reduced");
  await isLit(first, false);
  await looksLike(first, 2.2, 4.2, "blue");
  // The cars may take a frame to clear.
  assert.ok((await picturesAfterWin(first)) <= 2, "the board stands still");
  assert.equal(await first.evaluate(() => document.getAnimations().length), 0);
  await first.close();

  const second = await start(t, { profile });
  await isLit(second, false);
  await choose(second, "system");
  await isLit(second, true);
});

test("a change of theme keeps the size of the pictures beside a lot", async (t) => {
  const game = await start(t, {});
  for (const label of ["Levels", "Parking lots", "Learner 1"]) await game.clickText(label);
  await shows(game, ".lot-pack", "400 lots");
  const size = () => {
    const { width, height } = document.querySelector(".lot-pack canvas").getBoundingClientRect();
    return [width, height].map(Math.round);
  };
  const before = await game.evaluate(size);
  assert.equal(before[0], before[1]);
  for (const label of ["Settings", "Dark", "Done"]) await game.clickText(label);
  assert.deepEqual(await game.evaluate(size), before);
});

test("the system's dark theme is followed, unless the player chooses", async (t) => {
  const game = await start(t, { env: { GTK_THEME: "Adwaita:dark" } });
  await isLit(game, false);
  await choose(game, "light");
  await isLit(game, true);
});

/** The controls that stick out of the window, or over one another. */
function misplaced() {
  const boxes = [...document.querySelectorAll("header button, header .meter, footer button")]
    .filter((element) => element.offsetParent)
    .map((element) => [element.ariaLabel ?? element.className, element.getBoundingClientRect()]);
  const isOutside = (box) =>
    box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const overlap = (a, b) =>
    a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
  return boxes
    .filter(([, box]) => isOutside(box) || boxes.some(([, other]) => overlap(box, other)))
    .map(([name]) => name);
}

test("every screen fits the smallest window, and grows with the largest", async (t) => {
  const game = await start(t, { screen: { width: 3840, height: 2160 } });
  const shares = () =>
    game.evaluate(() => ({
      bar: document.querySelector("footer").offsetHeight / innerHeight,
      cell: document.querySelector(".board").dataset.scale / innerHeight,
    }));
  await game.resize(3840, 2160);
  await until(async () => (await shares()).cell > 0.1, "the board to fill the window");
  assert.ok((await shares()).bar > 0.08);
  await looksLike(game, 2.2, 4.2, "blue");

  await game.resize(1024, 640);
  const visit = async (selector, ...clicks) => {
    for (const label of clicks) await game.clickText(label);
    await game.text(selector);
    assert.deepEqual(await game.evaluate(misplaced), [], selector);
  };
  await visit("[data-tool=bridge]", "Levels", "Greenwave City");
  await visit(".scrubber", "Simulate");
  await visit(".lot-bar", "Levels", "Parking lots", "Learner 1");
  await visit(".editor-verdict", "Editor", "New traffic level");
});
