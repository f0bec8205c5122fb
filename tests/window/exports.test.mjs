// An exported picture shows what the window shows.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { ROOT, until } from "./harness/index.mjs";
import { Picture } from "./harness/picture.mjs";
import { cells, clickCell, fixture, folderWith, share, shows, start } from "./playing.mjs";

const PALETTE = JSON.parse(await readFile(`${ROOT}/src-tauri/crates/picture/art/palette.json`, "utf8")).light;
const EXPORTED_CELL = 96;
/** The two have cells of different sizes, so each cell is compared as this many squares by this many. */
const SQUARES = 6;
/** Of 255, in the mean colour of a square. Sprites stand on whole pixels, and edges are smoothed differently. */
const TOLERANCE = 24;
const AWAY = { x: 1400, y: 880 };

/** Saves a PNG, and finds its cells by a colour of the palette that begins at row `edge` and column `edge`. */
async function exported(t, game, color, edge) {
  const file = await folderWith(t, {});
  await share(game, "Save a picture");
  await game.chooseFile("Save a PNG", file("board.png"));
  await shows(game, ".toast", "board.png");
  const picture = Picture.fromPng(await readFile(file("board.png")));
  const { x, y } = picture.firstOf(Buffer.from(PALETTE[color].slice(1), "hex"));
  const at = (row, column) => ({
    x: x + (column - edge) * EXPORTED_CELL,
    y: y + (row - edge) * EXPORTED_CELL,
  });
  return { picture, at };
}

/** The cells, among these rows and columns, that look different in the window. */
async function differences(game, file, [top, bottom], [left, right]) {
  await game.moveTo(AWAY);
  const window = { picture: await game.screenshot(), at: await cells(game) };
  const differs = (row, column) => {
    const [a, b] = [window, file].map(({ picture, at }) =>
      picture.mean(at(row, column), at(row + 1 / SQUARES, column + 1 / SQUARES)),
    );
    return a.some((part, index) => Math.abs(part - b[index]) > TOLERANCE);
  };
  const steps = Array.from({ length: SQUARES }, (_, step) => step / SQUARES - 0.5);
  const found = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (steps.some((down) => steps.some((across) => differs(row + down, column + across))))
        found.push([row, column]);
    }
  }
  return found;
}

/** Toasts and effects pass, so this waits. */
function comesTo(expected, look) {
  const check = async () => {
    assert.deepEqual(await look(), expected);
    return true;
  };
  return until(check, `differences at ${JSON.stringify(expected)} only`, 20_000);
}

test("a level's PNG is the window's board, with every kind of piece and scenery", async (t) => {
  const game = await start(t, { args: [fixture("every-piece.level.json")] });
  await share(game, "Import a design");
  await game.chooseFile("Import a design", fixture("every-piece.design.json"));
  const file = await exported(t, game, "editable", 0.535);
  // With the gates below and to the right. The other two sides have the window's rulers.
  const look = () => differences(game, file, [1, 7], [1, 10]);
  await comesTo([], look);

  await t.test("and one arrow more is noticed", async () => {
    await game.key("a");
    await clickCell(game, 1.3, 4);
    await comesTo([[1, 4]], look);
  });
});

test("a lot's PNG is the window's board, lettering included", async (t) => {
  const folder = await folderWith(t, { "lot.txt": "BBBoox/oooCoD/AAoCoD/EooCoo/EoGGoo/oQQQQo" });
  const game = await start(t, { args: [folder("lot.txt")] });
  const file = await exported(t, game, "road", -0.46);
  await comesTo([], () => differences(game, file, [0, 5], [-1, 7]));
});
