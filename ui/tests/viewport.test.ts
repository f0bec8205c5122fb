import { expect, test } from "vitest";
import { Viewport } from "../src/board/viewport";

function viewport(columns, rows) {
  const view = new Viewport({ left: 0, top: 0, right: columns, bottom: rows });
  view.resize(1000, 600);
  return view;
}

test.each([
  [12, 7],
  [1, 1],
  [256, 256],
  [256, 1],
])("a board of %i by %i fits, also after a resize", (columns, rows) => {
  const view = viewport(columns, rows);
  view.resize(700, 500);
  const [from, to] = [view.toScreen({ x: 0, y: 0 }), view.toScreen({ x: columns, y: rows })];
  expect(Math.min(from.x, from.y, 700.5 - to.x, 500.5 - to.y)).toBeGreaterThanOrEqual(0);
});

test("zooming keeps the point under the pointer", () => {
  const view = viewport(12, 7);
  const before = view.toBoard({ x: 300, y: 200 });
  view.zoom(1.5, { x: 300, y: 200 });
  expect(view.toScreen(before).x).toBeCloseTo(300);
  expect(view.toScreen(before).y).toBeCloseTo(200);
});

test("the board can't be panned out of sight", () => {
  const view = viewport(12, 7);
  view.pan({ x: 1e6, y: -1e6 });
  expect(view.toBoard({ x: 500, y: 300 })).toEqual({ x: 0, y: 7 });
});

test("fitting keeps the headroom free", () => {
  const view = new Viewport({ left: 0, top: 0, right: 5, bottom: 10 }, 50);
  view.resize(1000, 650);
  expect([view.toScreen({ x: 0, y: 0 }).y, view.toScreen({ x: 0, y: 10 }).y]).toEqual([50, 650]);
});

test("closing in on a cell of a huge board puts it in the middle, and a small board stays as it is", () => {
  const viewOf = (side: number): Viewport => {
    const view = new Viewport({ left: 0, top: 0, right: side, bottom: side });
    view.resize(800, 600);
    return view;
  };
  const [huge, small] = [viewOf(256), viewOf(10)];
  for (const view of [huge, small]) view.closeInOn({ x: 3, y: 9 });
  expect(huge.scale).toBeCloseTo(24);
  expect(huge.toScreen({ x: 3, y: 9 })).toEqual({ x: 400, y: 300 });
  expect(small).toEqual(viewOf(10));
});
