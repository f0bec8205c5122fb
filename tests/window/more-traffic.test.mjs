// A level with each of the later kinds of traffic is won with the mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickCell, draw, shows, start } from "./playing.mjs";

/** Draws a road through cells that are given as `"row,column row,column"`. */
const road = (game, stops) =>
  draw(
    game,
    stops.split(" ").map((stop) => stop.split(",").map(Number)),
  );

async function place(game, tool, row, column) {
  await game.clickText(tool);
  await clickCell(game, row, column);
}

async function simulate(game) {
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
}

async function earns(game, stars) {
  await simulate(game);
  await shows(game, `.reward .stars[aria-label="${stars} of 3 stars"]`, "");
}

async function loses(game, banner) {
  await simulate(game);
  await shows(game, ".banner", banner);
  await game.clickText("Back to building");
}

test("the later kinds of traffic", async (t) => {
  const game = await start(t);
  const play = (title, topic, body, stars = 3) =>
    t.test(`${topic}: ${title}`, async () => {
      await game.clickText("Levels");
      await game.clickText(title);
      await shows(game, "h1", title);
      await body();
      await earns(game, stars);
    });

  await play("Quarry Road", "lorries", async () => {
    await shows(game, ".goals", "win to see the par");
    await road(game, "5,0 5,7 3,7 3,12");
    await road(game, "0,6 8,6");
    await place(game, "Yield", 4, 6);
  });

  await play("Bus Gate", "buses and a filter", async () => {
    await road(game, "3,4 6,4 6,10 3,10 3,11");
    await place(game, "Yield", 2, 7);
    await loses(game, "Level failed");
    await place(game, "Filter", 3, 5);
  });

  await play("Milk Train", "a railway", () => road(game, "0,2 1,2 1,9 6,9 6,8 8,8"));

  await play(
    "Blue Lights",
    "ambulances",
    async () => {
      await road(game, "3,3 3,9 4,9 4,11 6,11 6,12");
      await place(game, "Filter", 3, 4);
      await place(game, "Yield", 3, 11);
      await place(game, "Light", 6, 11);
      await game.clickText("Adaptive");
    },
    2,
  );

  await play("Library Steps", "walkers", async () => {
    await road(game, "3,0 3,4 4,4 4,12");
    await loses(game, "Walkers can't cross");
    await place(game, "Zebra", 4, 7);
    await clickCell(game, 5, 7);
  });

  await play("Far Shore", "stages", async () => {
    await road(game, "3,0 3,3 6,3 6,11 3,11 3,14");
    await simulate(game);
    await shows(game, ".banner", "Stage 1 of 2 won");
    await game.clickText("Next stage");
    await shows(game, "aside", "Stage 2 of 2");
    await road(game, "9,5 6,5 6,6");
    await road(game, "6,10 9,10");
    await place(game, "Yield", 7, 5);
  });

  await t.test("one light is bought alone, and a chapter's last win offers its hard levels", async () => {
    await game.clickText("Levels");
    await game.clickText("Home Time");
    await shows(game, "h1", "Home Time");
    await game.clickText("Light");
    await game.clickText("One light");
    await clickCell(game, 4, 8);
    await place(game, "Zebra", 5, 8);
    await clickCell(game, 7, 6);
    await place(game, "Yield", 7, 7);
    await simulate(game);
    await game.clickText("Try a hard one");
    await shows(game, "h1", "Late Tide");
  });

  await t.test("every tool fits the smallest window, in the game and in the editor", async () => {
    const fits = () => document.querySelector(".main-action").getBoundingClientRect().right <= innerWidth;
    await game.resize(1024, 640);
    await game.clickText("Levels");
    await game.clickText("Kingsmere");
    await shows(game, "h1", "Kingsmere");
    await shows(game, "footer", "Zebra");
    assert.ok(await game.evaluate(fits));
    await game.key("ctrl+e");
    await game.clickText("Edit this level");
    await shows(game, "footer", "Railway");
    assert.ok(await game.evaluate(fits));
  });
});
