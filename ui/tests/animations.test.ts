import { expect, test } from "vitest";
import { Effects, glint } from "../src/board/effects";
import { showEdit } from "../src/shared/traffic/animations";

const cell = (column) => ({ row: 1, column });
const design = (columns, more = {}) => ({
  lanes: columns.map((column) => ({ cell: cell(column), bridge: false })),
  controls: [],
  routes: [],
  ...more,
});

/** Plays an edit's effects to their end, and returns the columns that each kind of picture was put in. */
function shown(before, after) {
  const [effects, seen] = [new Effects(), {}];
  showEdit({ play: (effect, delay = 0) => effects.add(effect, delay) }, before, after, []);
  const put = ({ key }, { x }) => {
    const [kind] = key.split(" ");
    seen[kind] = [...new Set([...(seen[kind] ?? []), Math.round(x)])];
  };
  for (let now = 0; now < 2000; now += 16) effects.place({ put }, now);
  expect(effects.isBusy).toBe(false);
  return seen;
}

test("only new roads glint, and only removed ones raise dust", () => {
  expect(shown(design([1, 2]), design([2, 3, 4]))).toEqual({ sheen: [3, 4], dot: [1] });
});

test("a spark runs the length of a route when it joins up, and not again", () => {
  const routed = (connected) =>
    design([1, 2], { routes: [{ flow: 0, connected, cells: [0, 1, 2, 3].map(cell) }] });
  expect(shown(routed(false), routed(true))).toEqual({ dot: [0, 1, 2, 3], ripple: [3] });
  expect(shown(routed(true), routed(true))).toEqual({});
});

test("a whole town that arrives at once gets no effects", () => {
  expect(shown(design([]), design([...Array(200).keys()]))).toEqual({});
});

test("effects can't pile up without end", () => {
  const effects = new Effects();
  for (let x = 0; x < 1000; x++) effects.add(glint({ x, y: 0 }), 0);
  let count = 0;
  effects.place({ put: () => count++ }, 0);
  expect(count).toBe(60);
});
