import { expect, test } from "vitest";
import { dollars, seconds } from "../src/kit/format";
import { labelled, listed, say, sayAround, sentences } from "../src/kit/words";
import * as controls from "../src/screens/guide/controls";

test("money has separators and a true minus, and times have one decimal", () => {
  expect([12000, 0, -500].map(dollars)).toEqual(["$12,000", "$0", "−$500"]);
  expect([0, 3.26, 1234].map(seconds)).toEqual(["0.0 s", "3.3 s", "1234.0 s"]);
});

test("a count chooses its own form", () => {
  const longest = [0, 1, 1200].map((cars) => say("queues-longest", { cars }));
  expect(longest).toEqual(["none", "up to 1 car", "up to 1,200 cars"]);
});

test("a control's id holds none of its words", () => {
  expect(labelled("slot-rename", { name: "A" })).toEqual({
    id: "slot-rename A",
    label: "Rename A",
    tip: "Rename",
  });
});

test("elements stand where their variables do", () => {
  const figure = {} as Node;
  expect(sayAround("moves-made", { figure: [figure], moves: 1 })).toEqual(["", figure, " move"]);
});

test("lists and sentences leave out what is absent", () => {
  expect(listed(["road", false, "bridge", undefined, "junction"])).toBe("road, bridge, junction");
  expect([sentences([]), sentences(["One.", null, "Two."])]).toEqual(["", "One. Two."]);
});

test("the help can word how the mouse does each thing, which is often a button's own message", () => {
  const ways = Object.values(controls)
    .flat()
    .flatMap((control) => ("icons" in control ? [] : say(`control-${control.aim}.mouse`)));
  expect(ways).toEqual(expect.arrayContaining(["Point at it", "Simulate", "Show solution"]));
});
