import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FOLDER = new URL("../src/styles/", import.meta.url);

// themes.css says what that would cost.
test.each(readdirSync(FOLDER))("%s declares no variable on the root", (name) => {
  const css = readFileSync(new URL(name, FOLDER), "utf8");
  const rootRules = css.match(/^(?::root|html|\*)\S* \{.*?^\}/gms) ?? [];
  expect(rootRules.filter((rule) => /^\s*--[\w-]+:/m.test(rule))).toEqual([]);
});

// Before Safari 17.4, it inherits none.
test.each(readdirSync(FOLDER))("%s uses no variable on a backdrop", (name) => {
  expect(readFileSync(new URL(name, FOLDER), "utf8")).not.toMatch(/::backdrop[^}]*var\(/);
});

// All sheets share one set of names, and the later of two would win everywhere.
test("no two animations have the same name", () => {
  const sheets = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), "utf8"));
  const names = sheets.flatMap((css) => css.match(/(?<=@keyframes )[\w-]+/g) ?? []);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  expect(names).toContain("beckon");
});
