// What the window tests share: starting a game for a test, and finding cells on its board.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, ROOT, until } from "./harness/index.mjs";
import { reachBoard } from "./harness/page.mjs";

export const fixture = (name) => join(ROOT, "tests", "fixtures", name);

export const EXAMPLE = join(ROOT, "levels", "brief-example.json");

/** A path in the folder where the game keeps its saves and its log. */
export const gameFolder = (profile, path) => join(profile, "data_home", "games.greenwave.Greenwave", path);

/** Starts the game, goes past the title to a board, and closes it when the test ends. */
export async function start(t, options) {
  const game = await launch(options);
  t.after(() => game.close());
  await game.waitFor(reachBoard, "a board");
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

/** The text of a level whose one car crosses four columns on row 2. */
export function lane(name, budget = 9000) {
  const cars = [{ color: "red", count: 1, entrances: [{ row: 2, column: 0 }], exit: { row: 2, column: -1 } }];
  return JSON.stringify({ name, budget, grid: { rows: 3, column: 4 }, cars });
}

/** A scratch folder that holds these files. */
export async function folderWith(t, files) {
  const folder = await mkdtemp(join(tmpdir(), "greenwave-files-"));
  t.after(() => rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return (name) => join(folder, name);
}

export async function share(game, entry) {
  await game.clickText("Share");
  await game.clickText(entry);
}

export const paveLane = (game, to) =>
  draw(game, [
    [2, 1],
    [2, to],
  ]);

function colorName([red, green, blue]) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (least > 205) return "white";
  if (most - least < 30) return "grey";
  if (most === red) return green - blue > 0.3 * (red - blue) ? "orange" : "red";
  return most === green ? "green" : "blue";
}

/** Waits until the screen shows a colour at a point of the board. */
export async function looksLike(game, row, column, name) {
  const point = (await cells(game))(row, column);
  const check = async () => {
    const pixel = await game.pixel(point);
    assert.equal(colorName(pixel), name, `row ${row}, column ${column} is rgb(${pixel})`);
    return true;
  };
  await until(check, `${name} at row ${row}, column ${column}`, 15_000);
}

/** Drags an element sideways from its middle. `held` runs before the button is let go. */
export async function dragBy(game, selector, pixels, held) {
  const middle = (selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const { x, y } = await game.waitFor(middle, selector, selector);
  await game.moveTo({ x, y });
  await game.press();
  for (const share of [0.5, 1]) await game.moveTo({ x: x + share * pixels, y });
  await held?.();
  await game.release();
}

/** Drags the greens of a light in the time-distance diagram, going by the diagram's own axis. */
export async function dragBand(game, number, seconds, held) {
  const scale = () => {
    const lines = [...document.querySelectorAll(".wave .time-line.round")].slice(0, 2);
    const [from, to] = lines.map((it) => [it.getBoundingClientRect().x, Number.parseFloat(it.textContent)]);
    return to && (to[0] - from[0]) / (to[1] - from[1]);
  };
  const pixels = seconds * (await game.waitFor(scale, "the diagram"));
  await dragBy(game, `.band[aria-label="Offset of light ${number}"]`, pixels, held);
}
