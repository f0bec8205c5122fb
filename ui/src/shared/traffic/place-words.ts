// Finds the places that a sentence names, in the forms of Rust's `Level::describe`.

import type { Cell } from "../../backend/generated";
import type { Size } from "./layout";

export interface NamedPlace {
  words: string;
  cell: Cell;
}

const PLACE =
  /(row \d+, column \d+|the (?:left|right) gate of row \d+|the (?:top|bottom) gate of column \d+)/i;

function cellNamed(words: string, { rows, columns }: Size): Cell {
  const numberOf = (line: string, farSide: string, length: number): number => {
    const written = new RegExp(`${line} (\\d+)`, "i").exec(words)?.[1];
    if (written) return Number(written);
    return words.includes(farSide) ? length + 1 : 0;
  };
  return { row: numberOf("row", "bottom", rows), column: numberOf("column", "right", columns) };
}

/** A sentence in pieces: the places, and the text between them. */
export function splitAtPlaces(text: string, size: Size): (string | NamedPlace)[] {
  return text
    .split(PLACE)
    .map((words, index) => (index % 2 === 0 ? words : { words, cell: cellNamed(words, size) }));
}

export function placesIn(text: string, size: Size): Cell[] {
  return splitAtPlaces(text, size).flatMap((piece) => (typeof piece === "string" ? [] : [piece.cell]));
}
