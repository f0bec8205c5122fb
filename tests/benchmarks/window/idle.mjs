// What the game costs while nobody touches it.

import { setTimeout as sleep } from "node:timers/promises";
import { percent } from "./figures.mjs";
import * as page from "./page.mjs";
import { timed } from "./processes.mjs";
import { CAMPAIGN, openLevel, press, simulate, withSolutions, withWindow } from "./scenes.mjs";

const TARGET = 0.05;
/** The animations that open a scene get this long to end. */
const SETTLING_MS = 6000;
/** After a win, the traffic flows on for this long. */
const WIN_SCENE_MS = 30_000;
const WATCHING_MS = 4000;
/** Enough for several bars. */
const MUSIC_MS = 20_000;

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

async function shareOfACore(game, milliseconds) {
  await sleep(SETTLING_MS);
  const { cpu, seconds } = await timed(game, () => sleep(milliseconds));
  return cpu / seconds;
}

/** These go on without the player, and so have no target. */
async function busyRows() {
  const title = await withWindow({}, (game) => shareOfACore(game, WATCHING_MS));
  const music = await withWindow({ music: true }, async (game) => {
    // Sound starts only after a real click.
    await game.clickText("Play");
    return shareOfACore(game, MUSIC_MS);
  });
  return [
    { cells: ["The first lesson, with music", percent(music, 1), ""] },
    { cells: ["The title, until its traffic rests", percent(title, 1), ""] },
  ];
}

export async function idle() {
  const rows = [];
  await withSolutions([CITY], async (game) => {
    for (const [name, reach] of Object.entries(SCENES)) {
      await reach(game);
      const share = await shareOfACore(game, WATCHING_MS);
      rows.push({ cells: [name, percent(share, 1), `under ${percent(TARGET)}`], isMet: share < TARGET });
    }
  });
  return { heading: ["Idle", "Of a core", "Target"], rows: [...rows, ...(await busyRows())] };
}
