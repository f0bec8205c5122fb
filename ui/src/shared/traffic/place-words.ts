// Finds the places that a sentence from Rust names, by the messages that Rust words them with.

import { computed } from "@preact/signals-core";
import type { Cell } from "../../backend/generated";
import { everyForm } from "../../kit/words";
import type { Size } from "./layout";

export interface NamedPlace {
  words: string;
  cell: Cell;
}

interface Form {
  pattern: RegExp;
  /** For a gate, the row or the column that goes without saying. */
  side?(size: Size): Partial<Cell>;
}

const [row, column] = ["<row>", "<column>"];

function patternOf(words: string): RegExp {
  const literal = words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(literal.replace(/<(row|column)>/g, "(?<$1>\\d+)"), "gi");
}

const forms = computed((): Form[] => {
  const of = (wordings: string[], side?: Form["side"]): Form[] =>
    wordings.map((words) => ({ pattern: patternOf(words), side }));
  return [
    ...of(everyForm("place-cell", { row, column })),
    ...of(everyForm("place-left-gate", { row }), () => ({ column: 0 })),
    ...of(everyForm("place-right-gate", { row }), ({ columns }) => ({ column: columns + 1 })),
    ...of(everyForm("place-top-gate", { column }), () => ({ row: 0 })),
    ...of(everyForm("place-bottom-gate", { column }), ({ rows }) => ({ row: rows + 1 })),
  ];
});

/** A sentence in pieces: the places, and the text between them. */
export function splitAtPlaces(text: string, size: Size): (string | NamedPlace)[] {
  const found = forms.value.flatMap(({ pattern, side }) =>
    [...text.matchAll(pattern)].map(({ 0: words, index, groups }) => {
      const cell = { row: Number(groups?.row), column: Number(groups?.column), ...side?.(size) };
      return { words, index, cell };
    }),
  );
  const pieces: (string | NamedPlace)[] = [];
  let end = 0;
  for (const { words, index, cell } of found.sort((a, b) => a.index - b.index)) {
    if (index < end) continue;
    pieces.push(text.slice(end, index), { words, cell });
    end = index + words.length;
  }
  return [...pieces, text.slice(end)];
}

export function placesIn(text: string, size: Size): Cell[] {
  return splitAtPlaces(text, size).flatMap((piece) => (typeof piece === "string" ? [] : [piece.cell]));
}
