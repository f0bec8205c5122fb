import { expect, test } from "vitest";
import { figure } from "../src/kit/format";
import { readNumber } from "../src/kit/stepper";
import { useLanguage } from "../src/kit/words";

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

test.each([
  ["de", { "12.000 $": 12000, "1,500": 1.5, "1.5": 1.5, "1.234,5": 1234.5 }],
  ["es", { "1.500": 1500, "2,25": 2.25 }],
  ["ru", { "12 000": 12000, "1,500": 1.5 }],
  ["zh-Hans", { "１２，０００": 12000, "2。5": 2.5 }],
])("in %s a number is read as it is written there", async (locale, typed) => {
  await useLanguage(locale);
  for (const [text, number] of Object.entries(typed)) expect(readNumber(text)).toBe(number);
  for (const number of [0.125, 1.125, 1500, 12345.5, 1e9]) expect(readNumber(figure(number))).toBe(number);
  await useLanguage("en");
});
