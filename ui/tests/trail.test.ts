import { expect, test } from "vitest";
import { Trail } from "../src/shared/traffic/trail";

const SIZE = { rows: 7, columns: 12 };

function follow(points, retraces = true) {
  const [start, ...rest] = points.map(([y, x]) => ({ x, y }));
  const trail = new Trail(SIZE, start, retraces);
  for (const point of rest) trail.follow(point);
  return trail.cells.map(({ row, column }) => `${row},${column}`).join(" ");
}

test("a jump in any direction skips no cell", () => {
  for (let row = 1; row <= 7; row++) {
    for (let column = 1; column <= 12; column++) {
      const trail = new Trail(SIZE, { x: 5, y: 3 }, true);
      trail.follow({ x: column + 0.3, y: row - 0.3 });
      expect(trail.cells).toHaveLength(Math.abs(row - 3) + Math.abs(column - 5) + 1);
      expect(trail.cells.at(-1)).toEqual({ row, column });
      trail.cells.slice(1).forEach((cell, index) => {
        const before = trail.cells[index];
        expect(Math.abs(cell.row - before.row) + Math.abs(cell.column - before.column)).toBe(1);
      });
    }
  }
});

test("a shaky hand stays in its row", () => {
  expect(
    follow([
      [2, 1],
      [2.55, 2],
      [1.45, 3],
    ]),
  ).toBe("2,1 2,2 2,3");
});

test("going back shortens a road, but not an eraser's path", () => {
  const there = [
    [2, 1],
    [2, 3],
    [2, 2],
  ];
  expect(follow(there)).toBe("2,1 2,2");
  expect(follow(there, false)).toBe("2,1 2,2 2,3 2,2");
});

test("a drag starts and ends no further out than the gates", () => {
  expect(
    follow([
      [1, -4],
      [1, 2],
      [-30, 2],
    ]),
  ).toBe("1,0 1,1 1,2 0,2");
});
