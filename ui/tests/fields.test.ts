import { expect, test } from "vitest";
import { readNumber } from "../src/kit/stepper";

test.each([
  ["12", 12],
  [" $12,000 ", 12000],
  ["1,234.5", 1234.5],
  ["0,5", 0.5],
  ["0,125", 0.125],
  [".5", 0.5],
  ["-3", -3],
  ["", undefined],
  ["12 cars", undefined],
  ["1,2,3", undefined],
])("%j is read as %s", (text, number) => {
  expect(readNumber(text)).toBe(number);
});
