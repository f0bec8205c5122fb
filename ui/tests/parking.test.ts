import { describe, expect, test, vi } from "vitest";
import type { LotMove, LotStanding, LotView, VehicleView } from "../src/backend/generated";
import { parking } from "../src/backend/parking";
import { Glide } from "../src/screens/parking/glide";
import { LotStore } from "../src/screens/parking/store";
import { gateOf, offsetToReach, vehicleAt, vehicleToward, withinReach } from "../src/shared/parking/geometry";
import { standingNote } from "../src/shared/parking/words";

const color = "#e03131";
const car: VehicleView = {
  name: "A",
  color,
  at: { row: 2, column: 1 },
  axis: "horizontal",
  length: 2,
  target: true,
  least: -1,
  most: 1,
};
const truck: VehicleView = {
  name: "B",
  color,
  at: { row: 1, column: 4 },
  axis: "vertical",
  length: 3,
  target: false,
  least: -1,
  most: 1,
};

function standing(changes: Partial<LotView> = {}, hints = 0, sawSolution = false): LotStanding {
  const lot: LotView = {
    ...{ rows: 5, columns: 6, walls: [], vehicles: [car, truck], moves: 0 },
    ...{ won: false, canUndo: false, canRedo: false },
    exit: { side: "right", lane: 2, finish: "touch" },
    par: { kind: "exact", moves: 4 },
    ...changes,
  };
  return { lot, hints, sawSolution };
}

describe("a lot's geometry", () => {
  test("a vehicle is found on all of its cells and nowhere else", () => {
    const row = (y: number) =>
      [0, 1, 2, 3, 4, 5].map((x) => vehicleAt([car, truck], { x, y }) ?? ".").join("");
    expect([0, 1, 2, 3, 4].map(row)).toEqual(["......", "....1.", ".00.1.", "....1.", "......"]);
  });

  test("a pointer far away holds a vehicle at the end of its reach", () => {
    expect([-900, 1.4, 900].map((wanted) => withinReach(car, wanted))).toEqual([0, 1.4, 2]);
  });

  test("the next vehicle is looked for only ahead", () => {
    expect(vehicleToward([car, truck], car, "right")).toBe(1);
    expect(vehicleToward([car, truck], car, "left")).toBeUndefined();
  });

  test.each([
    ["top", { x: 2, y: -0.5 }, "up"],
    ["bottom", { x: 2, y: 4.5 }, "down"],
    ["left", { x: -0.5, y: 2 }, "left"],
    ["right", { x: 5.5, y: 2 }, "right"],
  ] as const)("the way out leads through a gate on the %s", (side, at, outward) => {
    const { lot } = standing({ exit: { side, lane: 2, finish: "enter" } });
    expect(gateOf(lot)).toEqual({ at, outward });
  });
});

test("a glide that is turned round goes on from where it was", () => {
  const glide = new Glide(0);
  glide.head(4, 1000);
  const midway = glide.at(1100);
  expect(midway).toBeGreaterThan(0);
  expect(midway).toBeLessThan(4);
  glide.head(1, 1100);
  expect(glide.at(1100)).toBeCloseTo(midway);
  expect(glide.at(glide.arrival)).toBe(1);
});

test("slides that outrun Rust's answers start from the position that those bring", async () => {
  const sent: LotMove[] = [];
  vi.spyOn(parking, "slide").mockImplementation(async (step) => {
    sent.push(step);
    return standing({ vehicles: [{ ...car, at: { row: 2, column: 2 }, least: -2, most: 0 }, truck] });
  });
  const store = new LotStore(standing(), new AbortController().signal);
  const slides = [(at: number) => at + 1, (at: number) => at + 1, () => -50].map((aim) =>
    store.slide(0, aim),
  );
  expect(await Promise.all(slides)).toEqual([true, false, true]);
  expect(sent.map(({ by }) => by)).toEqual([1, -2]);
});

test("only a win at par without help is perfect", () => {
  const note = (moves: number, hints = 0, sawSolution = false) =>
    standingNote(standing({ won: true, moves }, hints, sawSolution));
  expect(note(4).title).toBe("Perfect!");
  expect([note(5), note(4, 1), note(4, 0, true)].map(({ title }) => title)).toEqual(Array(3).fill("Solved!"));
  expect(note(6, 2, true).text).toBe(
    "Out in 6 moves, with 2 hints, after seeing the solution. That is 2 over par.",
  );
});

test("a search that gave up is not called unwinnable", () => {
  expect(standingNote(standing({ par: { kind: "limit-reached" } })).title).toBe("Search limit reached");
  expect(standingNote(standing({ par: { kind: "unwinnable" } })).title).toBe("This lot can't be won");
});

test("a click on a cell within reach brings the vehicle's nearer end there", () => {
  const cells = [-1, 0, 1, 2, 3, 4, 5];
  const none = undefined;
  expect(cells.map((x) => offsetToReach(car, { x, y: 2.4 }))).toEqual([none, 0, none, none, 2, none, none]);
  expect(cells.map((y) => offsetToReach(truck, { x: 4, y }))).toEqual([none, 0, none, none, none, 2, none]);
  expect(offsetToReach(car, { x: 3, y: 2.6 })).toBeUndefined();
});
