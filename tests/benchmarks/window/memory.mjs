// Whether changing levels leaves anything behind.

import { nextFrames } from "../../window/harness/page.mjs";
import { median, percent, whole } from "./figures.mjs";
import * as page from "./page.mjs";
import { memoryOf } from "./processes.mjs";
import { CAMPAIGN, openLevel, simulate, withSolutions } from "./scenes.mjs";

/** Memory is flat if its data grows by less than this share. */
const TARGET = 0.05;
/** A round is ten changes. One is compared with another, since the same levels are open in each. */
const ROUNDS = { warmUp: 1, measured: 5 };
/** When garbage is collected varies, and with it a single window's growth. */
const WINDOWS = 5;
/** A leak would leave at least one element behind in each round. */
const STRAY_ELEMENTS = ROUNDS.measured - 1;
/** Enough heaps of garbage for a full collection. */
const HEAPS = 12;

const IDS = ["two-farms", "slip-road", "shift-change", "one-bridge", "greenwave-city"];
const LEVELS = CAMPAIGN.filter(({ id }) => IDS.includes(id));
const LOTS = ["Learner 1", "Commuter 1", "Cabbie 1", "Valet 1", "Legend 1"];

/** Calls `afterChange` each time that a level is open. */
async function playRound(game, afterChange = () => {}) {
  for (const [index, { name }] of LEVELS.entries()) {
    await openLevel(game, "Campaign", name);
    await simulate(game);
    afterChange();
    await openLevel(game, "Parking lots", LOTS[index]);
    await game.evaluate(nextFrames);
    afterChange();
  }
}

async function weighRound(game) {
  const samples = [];
  await playRound(game, () => samples.push(memoryOf(game)));
  return { all: median(samples.map(({ all }) => all)), data: median(samples.map(({ data }) => data)) };
}

/** What `play` returns for each round after the warm-up. The first is the baseline. */
async function measureRounds(play) {
  const rounds = [];
  while (rounds.length < ROUNDS.warmUp + 1 + ROUNDS.measured) rounds.push(await play());
  return rounds.slice(ROUNDS.warmUp);
}

const heading = (what, rounds) => [what, ...rounds.map((_, round) => 10 * round), "Growth", "Target"];

export async function memory() {
  const windows = [];
  while (windows.length < WINDOWS)
    windows.push(await withSolutions(LEVELS, (game) => measureRounds(() => weighRound(game))));
  const growth = (rounds, key) => rounds.at(-1)[key] / rounds[0][key] - 1;
  windows.sort((one, other) => growth(one, "data") - growth(other, "data"));
  const [best, middle, worst] = [windows[0], windows[Math.floor(WINDOWS / 2)], windows.at(-1)];
  const row = (name, rounds, key, target = "") => ({
    cells: [name, ...rounds.map((round) => whole(round[key])), percent(growth(rounds, key), 1), target],
  });
  return {
    heading: heading("MiB, after level changes", middle),
    rows: [
      row("All memory, the middle window", middle, "all"),
      {
        ...row("Data, the middle window", middle, "data", `under ${percent(TARGET)}`),
        isMet: growth(middle, "data") < TARGET,
      },
      row("Data, the best window", best, "data"),
      row("Data, the worst window", worst, "data"),
    ],
  };
}

/** Tells a leak in the page from the growth of the engine that runs it. */
export function leaks() {
  return withSolutions(LEVELS, async (game) => {
    await game.evaluate(page.trackElements);
    const rounds = await measureRounds(async () => {
      await playRound(game);
      for (let heap = 0; heap < HEAPS; heap++) await game.evaluate(page.makeGarbage);
      return game.evaluate(page.countElements);
    });
    const growth = (key) => rounds.at(-1)[key] - rounds[0][key];
    const figures = (key) => [...rounds.map((round) => whole(round[key])), whole(growth(key))];
    const isMet = growth("alive") <= STRAY_ELEMENTS;
    return {
      heading: heading("Elements, after level changes", rounds),
      rows: [
        { cells: ["Made", ...figures("made"), ""] },
        { cells: ["Alive", ...figures("alive"), `at most ${STRAY_ELEMENTS}`], isMet },
      ],
    };
  });
}
