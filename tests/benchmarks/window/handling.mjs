// How smoothly the town's board follows the mouse. There is no target.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { whole } from "./figures.mjs";
import { framesDuring } from "./frame-rate.mjs";
import * as page from "./page.mjs";
import { press, withTown, zoomTo } from "./scenes.mjs";

const SCREENS = [
  { width: 1280, height: 800 },
  { width: 3840, height: 2160 },
];
/** A gesture has this many steps, 60 to the second. It doesn't wait for the game, as a hand doesn't. */
const STEPS = 120;

function steps(each) {
  return Array.from({ length: STEPS }, (_, step) => [...each(step), "sleep", 1 / 60]).flat();
}

/** To and fro, by more than a cell at each step. */
const SWEEP = steps((step) => ["mousemove_relative", "--", step % 40 < 20 ? 18 : -18, 0]);

/** As words for xdotool. The road is given up, so that the town stays as it is. */
const GESTURES = {
  Pointing: SWEEP,
  "Dragging a road": ["mousedown", 1, ...SWEEP, "key", "Escape", "mouseup", 1],
  Panning: ["mousedown", 2, ...SWEEP, "mouseup", 2],
  Zooming: steps((step) => ["click", "--delay", 0, step % 8 < 4 ? 4 : 5]),
};

/** The CPU time of a frame for each gesture, with a cell at least `pixels` wide. */
async function measure(game, pixels) {
  const costs = [];
  for (const words of Object.values(GESTURES)) {
    await press(game, "Fit the board");
    await zoomTo(game, pixels);
    const { x, y } = await game.evaluate(page.boardMiddle);
    const xdotool = (...words) => promisify(execFile)("xdotool", words.map(String), { env: game.env });
    await xdotool("mousemove", Math.round(x) - 200, Math.round(y) - 100, "sleep", 0.7);
    const { rate, cost } = await framesDuring(game, ".board canvas", () => xdotool(...words));
    costs.push(`${whole(rate)} (${whole(cost)} ms)`);
  }
  return costs;
}

export async function handling() {
  const rows = [];
  await withTown({ screen: SCREENS.at(-1) }, async (game) => {
    for (const { width, height } of SCREENS) {
      await game.resize(width, height);
      rows.push({ cells: [`${width}×${height}, all of it`, ...(await measure(game, 0))] });
      rows.push({ cells: [`${width}×${height}, a district`, ...(await measure(game, 13))] });
    }
  });
  return { heading: ["The town: frames a second (CPU a frame)", ...Object.keys(GESTURES)], rows };
}
