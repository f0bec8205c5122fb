// Brings the game to the scenes that are measured.

import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, ROOT } from "../../window/harness/index.mjs";
import { reachBoard } from "../../window/harness/page.mjs";
import * as page from "./page.mjs";

/** Both windows are to use the canvas renderer, whatever this computer has. */
export const ENV = { WEBKIT_DISABLE_DMABUF_RENDERER: "1", GREENWAVE_RENDERER: "canvas" };

const campaignFile = async (...path) => JSON.parse(await readFile(join(ROOT, "levels", "campaign", ...path)));

/** The campaign's levels, each with its `id`, its `name`, the `roads` that it starts with and the `design` that earns three stars. */
export const CAMPAIGN = await Promise.all(
  (await campaignFile("campaign.json")).chapters
    .flatMap(({ levels }) => levels)
    .map(async ({ id }) => {
      const { name, roads = [] } = await campaignFile("levels", `${id}.json`);
      return { id, name, roads, design: await campaignFile("solutions", id, "par.json") };
    }),
);

/** Gives `work` a window, and closes it afterwards. */
export async function withWindow(options, work) {
  const game = await launch({ env: ENV, ...options });
  try {
    await game.waitFor(() => document.querySelector("canvas") !== null);
    return await work(game);
  } finally {
    await game.close();
  }
}

export async function withFolder(work) {
  const folder = await mkdtemp(join(tmpdir(), "greenwave-benchmark-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The game of a player who has built the solution on each of these campaign levels. */
export function withSolutions(levels, work) {
  return withFolder(async (profile) => {
    const saves = join(profile, "data_home", "games.greenwave.Greenwave", "saves");
    await mkdir(saves, { recursive: true });
    for (const { id, design } of levels) {
      const slots = [{ name: "Par", work: design }];
      const save = { format: 1, source: { kind: "built-in", id }, current: "Par", slots };
      await writeFile(join(saves, `built-in-${id}.json`), JSON.stringify(save));
    }
    return withWindow({ profile }, async (game) => {
      await game.waitFor(reachBoard, "a board");
      return work(game);
    });
  });
}

/** The game with the town built on its board. */
export function withTown(options, work) {
  return withWindow({ args: [join(process.env.TOWN, "level.json")], ...options }, async (game) => {
    const budget = await game.text(".budget strong");
    await press(game, "Share", "Import a design");
    await game.chooseFile("Import a design", join(process.env.TOWN, "design.json"));
    await game.waitFor(
      (old) => document.querySelector(".budget strong").textContent !== old,
      "roads",
      budget,
    );
    return work(game);
  });
}

export async function press(game, ...labels) {
  for (const label of labels) await game.waitFor(page.press, `a button called "${label}"`, label);
}

/** Opens a level from a page of the menu. */
export async function openLevel(game, menuPage, name) {
  const tier = menuPage === "Parking lots" ? [name.split(" ")[0]] : [];
  await press(game, "Levels", menuPage, ...tier, name);
  const isOpen = (name) =>
    !document.querySelector("dialog.menu") && document.querySelector("h1").textContent.includes(name);
  await game.waitFor(isOpen, name, name);
}

/** Starts a run, and returns once its cars are moving. */
export async function simulate(game) {
  await press(game, "Simulate");
  await game.waitFor(page.tick);
}

/** Zooms in on the middle of the board until a cell has at least `pixels`. */
export async function zoomTo(game, pixels) {
  const scale = () => Number(document.querySelector(".board").dataset.scale);
  while ((await game.evaluate(scale)) < pixels) await press(game, "Zoom in");
}
