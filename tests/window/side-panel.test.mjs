// What the side panel shows at each moment, in the smallest window, and the scene after a win.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { draw, EXAMPLE, shows, start } from "./playing.mjs";

function isOpen(game, section, expected) {
  const check = (section, expected) =>
    document.querySelector(`.${section} .fold-toggle`)?.ariaExpanded === `${expected}`;
  return game.waitFor(check, `${section} to be ${expected ? "open" : "shut"}`, section, expected);
}

const boardPicture = (game) => game.evaluate(() => document.querySelector(".board canvas").toDataURL());

test("the side panel follows the game", async (t) => {
  const game = await start(t, { args: [EXAMPLE] });
  await game.resize(1024, 640);
  const fits = () => game.evaluate(() => document.querySelector("aside").scrollHeight <= 500);

  await t.test("a new board shows who has to go where", async () => {
    await isOpen(game, "routes", true);
    await isOpen(game, "goals", false);
    assert.match(await game.text(".routes"), /To the left.*From the right.*From the bottom/s);
    assert.ok(await fits());
  });

  await t.test("a loss puts its reason first, and nothing over the board", async () => {
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await shows(game, "aside > :first-child .banner", "Level failed");
    await shows(game, ".result > :first-child", "can't reach their flag");
    await isOpen(game, "run-figures", false);
    assert.ok(await fits());
    await game.clickText("Back to building");
  });

  await t.test("joined routes give way to the stars, unless the player wants them", async () => {
    // biome-ignore format: a route reads best on one line
    await draw(game, [[2, 13], [2, 7], [3, 7], [3, 0]]);
    // biome-ignore format: likewise
    await draw(game, [[8, 6], [3, 6]]);
    await isOpen(game, "routes", false);
    await isOpen(game, "goals", true);
    await game.click(".routes .fold-toggle");
    await game.key("Space");
    await shows(game, ".arrived", "arrived");
    await game.key("Escape");
    await isOpen(game, "routes", true);
  });

  await t.test("after a win the traffic flows on, while the bar stays at the end", async () => {
    await game.clickText("Simulate");
    await game.clickText("Skip to result");
    await shows(game, ".win-scores", "$17,000");
    const end = await game.text(".clock");
    // Only a car of the scene can be picked, since the run's last frame has none.
    await until(async () => {
      assert.equal(await game.text(".clock"), end);
      await game.key("ArrowDown");
      return game.evaluate(
        () => document.querySelector(".scrubber").value !== document.querySelector(".scrubber").max,
      );
    }, "a car to pick");
    await shows(game, ".inspector", "It has lost");
    await game.waitFor(() => !document.querySelector(".banner"));
  });

  await t.test("the scene comes to rest", async () => {
    await game.clickText("Skip to result");
    let [last, same] = ["", 0];
    const isAtRest = async () => {
      await game.screenshot();
      const picture = await boardPicture(game);
      [last, same] = [picture, picture === last ? same + 1 : 0];
      return same > 15;
    };
    await until(isAtRest, "the board to stand still", 120_000);
    await game.key("ArrowDown");
    await game.waitFor(() => !document.querySelector(".banner"), "a car of the still to be picked");
  });
});
