// How long a player waits for the live result of an edit, on every campaign level.

import { cells } from "../../window/playing.mjs";
import { median, whole } from "./figures.mjs";
import * as page from "./page.mjs";
import { CAMPAIGN, openLevel, press, simulate, withSolutions } from "./scenes.mjs";

const TARGET_MS = 100;
const ROUNDS = 3;

/** Where Delete does the most harm: a light, else a sign or a bridge, else the middle of the player's own roads. */
function weakSpot({ roads, signals = [] }, given) {
  const light = signals[0]?.phases[0].green[0];
  const own = roads.filter(
    (road) => !given.some(({ row, column }) => row === road.row && column === road.column),
  );
  return light ?? roads.find(({ sign, bridge }) => sign || bridge) ?? own[own.length >> 1];
}

/** The median wait after a deletion, which usually loses, and after its undo, whichever is longer. */
async function measure(game, { name, design, roads }) {
  await openLevel(game, "Campaign", name);
  await simulate(game);
  await press(game, "Back to building", "Delete");
  await game.waitFor(() => document.querySelector(".live[data-outcome=won]:not(.stale)") !== null);
  const { row, column } = weakSpot(design, roads);
  const spot = (await cells(game))(row, column);
  const waits = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, edit] of [() => game.clickAt(spot), () => game.click("[data-id=undo]")].entries()) {
      await game.evaluate(page.timeLiveResult);
      await edit();
      waits[index].push(await game.evaluate(() => window.liveResultTime));
    }
  }
  return { name, wait: Math.max(...waits.map(median)) };
}

export function live() {
  return withSolutions(CAMPAIGN, async (game) => {
    const levels = [];
    for (const level of CAMPAIGN) levels.push(await measure(game, level));
    levels.sort((a, b) => a.wait - b.wait);
    const row = (what, { name, wait }) => ({
      cells: [`${what}, ${name}`, `${whole(wait)} ms`, `${TARGET_MS} ms`],
      isMet: wait <= TARGET_MS,
    });
    return {
      heading: ["From an edit to its live result", "Wait", "Target"],
      rows: [
        row("The middle level", levels[levels.length >> 1]),
        row(`The slowest of ${levels.length}`, levels.at(-1)),
      ],
    };
  });
}
