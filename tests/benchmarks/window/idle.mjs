// What the game costs while nobody touches it.

import { setTimeout as sleep } from "node:timers/promises";
import { percent } from "./figures.mjs";
import * as page from "./page.mjs";
import { timed } from "./processes.mjs";
import { CAMPAIGN, openLevel, press, simulate, withSolutions } from "./scenes.mjs";

const TARGET = 0.05;
/** The animations that open a scene get this long to end. */
const SETTLING_MS = 6000;
/** After a win, the traffic flows on for this long. */
const WIN_SCENE_MS = 30_000;
const WATCHING_MS = 4000;

const CITY = CAMPAIGN.find(({ id }) => id === "greenwave-city");

/** Each is reached from the one before. */
const SCENES = {
  "The first lesson": () => {},
  "A board being built": async (game) => {
    await openLevel(game, "Campaign", CITY.name);
    await game.moveTo(await game.evaluate(page.boardMiddle));
  },
  "A paused run": async (game) => {
    await simulate(game);
    await game.evaluate(page.seek, (await game.evaluate(page.busiestMoment, 1)).tick);
  },
  "A finished run": (game) => press(game, "Skip to result").then(() => sleep(WIN_SCENE_MS)),
  "A parking lot": (game) => openLevel(game, "Parking lots", "Cabbie 2"),
  "The menu": (game) => press(game, "Levels", "Campaign"),
};

export function idle() {
  return withSolutions([CITY], async (game) => {
    const rows = [];
    for (const [name, reach] of Object.entries(SCENES)) {
      await reach(game);
      await sleep(SETTLING_MS);
      const { cpu, seconds } = await timed(game, () => sleep(WATCHING_MS));
      const share = cpu / seconds;
      rows.push({ cells: [name, percent(share, 1), `under ${percent(TARGET)}`], isMet: share < TARGET });
    }
    return { heading: ["Idle", "Of a core", "Target"], rows };
  });
}
