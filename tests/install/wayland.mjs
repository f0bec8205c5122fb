// For scripts/check-install: the installed game under Wayland.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../window/harness/index.mjs";
import { clickCell, hasLeft } from "../window/playing.mjs";
import { winFirstLevel } from "./first-level.mjs";
import { startSway } from "./wayland/sway.mjs";

function hasSize(game, width, height) {
  const matches = (width, height) => innerWidth === width && innerHeight === height;
  return game.waitFor(matches, `a page of ${width}×${height}`, width, height);
}

for (const scale of [1.25, 1.5]) {
  test(`the first level is won with the mouse at a scale of ${scale}`, async (t) => {
    const { game, window } = await (await startSway(t, scale)).play();
    assert.equal(window.shell, "xdg_shell");
    assert.equal(window.app_id, "Greenwave", "the desktop finds the icon by the desktop file's name");
    const sharpness = () => {
      const canvas = document.querySelector(".board canvas:last-of-type");
      return canvas.width / canvas.getBoundingClientRect().width;
    };
    assert.ok((await game.evaluate(sharpness)) >= scale, "the board has a pixel for each of the screen's");

    // A click in a cell's corner. A little further up or to the right, nothing could be paved.
    await clickCell(game, 0.6, 6.4);
    await hasLeft(game, "$11,000");
    await game.clickText("Undo");
    await hasLeft(game, "$12,000");
    await winFirstLevel(game);
  });
}

test("the page fits a narrow tile, and keeps its minimum in a free window", async (t) => {
  const sway = await startSway(t, 1, "gaps right 960");
  const { game } = await sway.play();
  await hasSize(game, 960, 1200);
  await sway.command("floating enable");
  await game.waitFor(() => innerHeight < 1200, "the window to come free");
  await sway.command("resize set 500 300");
  await hasSize(game, 1024, 640);
});

test("a window from a second, larger display comes back as large", async (t) => {
  const sway = await startSway(t, 1.5);
  await sway.command("create_output");
  await sway.command("output HEADLESS-2 resolution 1920x1080 position 1280 0; focus output HEADLESS-2");
  const { game } = await sway.play();
  await sway.command("resize set 1500 900");
  await hasSize(game, 1500, 900);
  await sway.command("kill");
  await until(async () => (await sway.windows()).length === 0, "the window to close");
  await hasSize((await sway.play()).game, 1500, 900);
});
