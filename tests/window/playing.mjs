// What the window tests share: starting a game for a test, and finding cells on its board.

import { join } from "node:path";
import { launch, ROOT } from "./harness/index.mjs";

export const fixture = (name) => join(ROOT, "tests", "fixtures", name);

export const EXAMPLE = join(ROOT, "levels", "brief-example.json");

/** Starts the game, waits for its board, and closes it when the test ends. */
export async function start(t, options) {
  const game = await launch(options);
  t.after(() => game.close());
  await game.waitFor(() => document.querySelector(".board")?.dataset.scale);
  return game;
}

/** Returns a function from a row and a column, which may have fractions, to a point in the window. */
export async function cells(game) {
  const { x, y, scale } = await game.evaluate(() => {
    const board = document.querySelector(".board");
    const [{ left, top }, { x, y, scale }] = [board.getBoundingClientRect(), board.dataset];
    return { x: left + Number(x), y: top + Number(y), scale: Number(scale) };
  });
  return (row, column) => ({ x: x + column * scale, y: y + row * scale });
}

/** Drags through cells given as `[row, column]`, jumping from each to the next. */
export async function draw(game, stops, options) {
  const at = await cells(game);
  await game.drag(
    stops.map((stop) => at(...stop)),
    options,
  );
}

export async function clickCell(game, row, column, options) {
  await game.clickAt((await cells(game))(row, column), options);
}

/** Waits until some element that matches `selector` holds `text`. */
export function shows(game, selector, text) {
  const holds = (selector, text) =>
    [...document.querySelectorAll(selector)].some((element) => element.textContent.includes(text));
  return game.waitFor(holds, `"${text}" in ${selector}`, selector, text);
}

export const hasLeft = (game, amount) => shows(game, ".budget strong", amount);
