// Frames a second while cars are moving, beside those of the empty window.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median, percent, whole } from "./figures.mjs";
import * as page from "./page.mjs";
import { timed } from "./processes.mjs";
import {
  CAMPAIGN,
  openLevel,
  press,
  simulate,
  withSolutions,
  withTown,
  withWindow,
  zoomTo,
} from "./scenes.mjs";

const TICKS_A_SECOND = 10;
/** The empty window is measured again after this many levels. */
const LEVELS_A_ROUND = 5;

const HEADING = ["Cars", "Frames a second", "Of the empty window's", "Target", "CPU a frame"];

/** Counts the frames that are drawn on a canvas during `work`. */
export async function framesDuring(game, canvas, work) {
  const { frames, rate, cpu } = await timed(game, async () => {
    await game.evaluate(page.startCounting, canvas);
    await work();
    return game.evaluate(page.stopCounting);
  });
  return { rate, cost: (1000 * cpu) / frames };
}

/** Gives `work` a function that measures the empty window, which sleeps at all other times. */
function withYardstick(work) {
  return withWindow({ binary: process.env.EMPTY_WINDOW }, async (empty) => {
    const rest = () => empty.evaluate(() => void window.game.loop.sleep());
    await empty.waitFor(() => window.game.loop.frame > 60);
    await rest();
    return work(async () => {
      await empty.evaluate(() => void window.game.loop.wake());
      await sleep(200);
      return framesDuring(empty, "canvas", () => sleep(2000)).finally(rest);
    });
  });
}

/** Plays the busiest seconds of the run that is on the board. */
async function playBusiest(game, seconds) {
  const { tick, cars } = await game.evaluate(page.busiestMoment, (seconds + 2) * TICKS_A_SECOND);
  await game.evaluate(page.seek, tick);
  await press(game, "Play");
  await game.waitFor(
    (tick) => document.querySelector(".scrubber").valueAsNumber > tick,
    "cars to move",
    tick,
  );
  const from = await game.evaluate(page.tick);
  const frames = await framesDuring(game, ".board canvas", () => sleep(1000 * seconds));
  const played = ((await game.evaluate(page.tick)) - from) / TICKS_A_SECOND;
  assert(played > 0.9 * seconds, `the run moved on by ${played} s in ${seconds} s`);
  await game.evaluate(page.seek, tick);
  return { cars, ...frames };
}

function row(name, { cars, rate, cost, share }, target) {
  const figures = [whole(cars), whole(rate), percent(share), percent(target), `${cost.toFixed(1)} ms`];
  return { cells: [name, ...figures], isMet: share >= target };
}

function emptyRow(samples) {
  const [rate, cost] = ["rate", "cost"].map((key) => median(samples.map((sample) => sample[key])));
  return { cells: ["The empty window", "", whole(rate), "", "", `${cost.toFixed(1)} ms`] };
}

export function campaign() {
  return withYardstick((measureEmpty) =>
    withSolutions(CAMPAIGN, async (game) => {
      const [empties, levels] = [[], []];
      for (const [index, { name }] of CAMPAIGN.entries()) {
        if (index % LEVELS_A_ROUND === 0) empties.push(await measureEmpty());
        await openLevel(game, "Campaign", name);
        await simulate(game);
        const level = await playBusiest(game, 2);
        levels.push({ name, ...level, share: level.rate / empties.at(-1).rate });
      }
      const [slowest, ...others] = levels.toSorted((a, b) => a.share - b.share);
      const [busiest] = levels.toSorted((a, b) => b.cars - a.cars);
      const rows = [
        emptyRow(empties),
        row(`The slowest of ${levels.length} levels, ${slowest.name}`, slowest, 0.8),
        ...others.map((level) => row(level.name, level, 0.8)).filter(({ isMet }) => !isMet),
        row(`The busiest, ${busiest.name}`, busiest, 0.8),
      ];
      return { heading: ["The campaign", ...HEADING], rows };
    }),
  );
}

/** The least pixels a cell. The middle one has the most cars in view that are drawn in full. */
const TOWN_VIEWS = { "All of it": 0, "A district": 13, "A few crossings": 40 };

export function town() {
  return withYardstick((measureEmpty) =>
    withTown({}, async (game) => {
      await simulate(game);
      await press(game, "Pause");
      const [empties, rows] = [[], []];
      for (const [name, pixels] of Object.entries(TOWN_VIEWS)) {
        await zoomTo(game, pixels);
        empties.push(await measureEmpty());
        const view = await playBusiest(game, 5);
        rows.push(row(name, { ...view, share: view.rate / empties.at(-1).rate }, 0.4));
      }
      return { heading: ["The town", ...HEADING], rows: [emptyRow(empties), ...rows] };
    }),
  );
}
