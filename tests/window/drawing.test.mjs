// The board is drawn only when it changes, and much of it from earlier pictures. None of that may show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { cells, start } from "./playing.mjs";

const AWAY = { x: 1400, y: 880 };

/** Whether nothing moves, nor asks for a frame, for half a second. */
async function isAtRest() {
  const request = window.requestAnimationFrame;
  let requests = 0;
  window.requestAnimationFrame = (draw) => {
    requests++;
    return request.call(window, draw);
  };
  await new Promise((resolve) => setTimeout(resolve, 500));
  window.requestAnimationFrame = request;
  return requests === 0 && document.getAnimations().every(({ playState }) => playState !== "running");
}

async function restingPicture(game) {
  await game.moveTo(AWAY);
  await game.waitFor(isAtRest, "the window to come to rest");
  return (await game.screenshot()).rgb;
}

/** WebKit smooths the edges of the page's own boxes a little differently each time. */
const isAlike = (a, b) => a.every((value, index) => Math.abs(value - b[index]) < 24);

for (const renderer of ["canvas", "webgl"]) {
  test(`with ${renderer}, the board comes to rest, and a moved view leaves no trace`, async (t) => {
    const game = await start(t, { env: { GREENWAVE_RENDERER: renderer } });
    const kind = renderer === "canvas" ? "2d" : "webgl";
    assert(await game.evaluate((kind) => !!document.querySelector(".board canvas").getContext(kind), kind));
    const first = await restingPicture(game);

    const at = await cells(game);
    await game.wheel(at(2, 2), -300);
    await game.drag([at(2, 2), at(3, 4), at(4, 7)], { button: "middle" });
    assert(!isAlike(first, await restingPicture(game)), "the view has moved");

    await game.key("0");
    await until(async () => isAlike(first, await restingPicture(game)), "the first picture again", 15_000);
  });
}
