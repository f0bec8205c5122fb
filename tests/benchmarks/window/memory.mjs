// Whether changing levels leaves anything behind.

import { nextFrames } from "../../window/harness/page.mjs";
import { median, percent, whole } from "./figures.mjs";
import { memoryOf } from "./processes.mjs";
import { CAMPAIGN, openLevel, simulate, withSolutions } from "./scenes.mjs";

/** Memory is flat if its data grows by less than this share. */
const TARGET = 0.05;
/** A round is ten changes. One is compared with another, since the same levels are open in each. */
const ROUNDS = { warmUp: 1, measured: 5 };

const LEVELS = CAMPAIGN.filter((_, index) => index % 6 === 5);
const LOTS = ["Learner 1", "Commuter 1", "Cabbie 1", "Valet 1", "Legend 1"];

async function playRound(game) {
  const samples = [];
  for (const [index, { name }] of LEVELS.entries()) {
    await openLevel(game, "Campaign", name);
    await simulate(game);
    samples.push(memoryOf(game));
    await openLevel(game, "Parking lots", LOTS[index]);
    await game.evaluate(nextFrames);
    samples.push(memoryOf(game));
  }
  return { all: median(samples.map(({ all }) => all)), data: median(samples.map(({ data }) => data)) };
}

export function memory() {
  return withSolutions(LEVELS, async (game) => {
    const rounds = [];
    while (rounds.length < ROUNDS.warmUp + 1 + ROUNDS.measured) rounds.push(await playRound(game));
    const measured = rounds.slice(ROUNDS.warmUp);
    const growth = (key) => measured.at(-1)[key] / measured[0][key] - 1;
    const figures = (key) => [...measured.map((round) => whole(round[key])), percent(growth(key), 1)];
    return {
      heading: ["MiB, after level changes", ...measured.map((_, round) => 10 * round), "Growth", "Target"],
      rows: [
        { cells: ["All memory", ...figures("all"), ""] },
        { cells: ["Data", ...figures("data"), `under ${percent(TARGET)}`], isMet: growth("data") < TARGET },
      ],
    };
  });
}
