import { expect, test } from "vitest";
import { rulerNumbers } from "../src/shared/traffic/art/rulers";
import { placesIn, splitAtPlaces } from "../src/shared/traffic/place-words";

const size = { rows: 7, columns: 12 };

test("a sentence is split at the cells that it names", () => {
  expect(splitAtPlaces("The lights at row 3, column 11 are green.", size)).toEqual([
    "The lights at ",
    { words: "row 3, column 11", cell: { row: 3, column: 11 } },
    " are green.",
  ]);
  expect(placesIn("3 cars wait in a row.", size)).toEqual([]);
});

test("a gate lies just outside the grid", () => {
  const gates =
    "The left gate of row 2, the right gate of row 3, the top gate of column 4 and the bottom gate of column 5";
  expect(placesIn(gates, size).map(({ row, column }) => `${row},${column}`)).toEqual([
    "2,0",
    "3,13",
    "0,4",
    "8,5",
  ]);
});

test("a ruler leaves out numbers where they would touch", () => {
  expect(rulerNumbers(4, 0.5)).toEqual([1, 2, 3, 4]);
  expect(rulerNumbers(7, 1.2)).toEqual([2, 4, 6]);
  expect(rulerNumbers(256, 30)).toEqual([50, 100, 150, 200, 250]);
});
