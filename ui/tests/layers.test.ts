// Biome's `noImportCycles` keeps circles out.

import { posix } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "./sources";

/** The folders of `src`, lowest first. The files beside them are above all of them. */
const LAYERS = ["backend", "kit", "board", "shared", "screens"];

const sources = filesIn("../src", ".ts");
const imports = [...sources].flatMap(([from, text]) =>
  [...text.matchAll(/(?:from |import\(?\s?)"(\.[^"]*)"/g)]
    .map(([, path = ""]) => ({ from, to: posix.join(posix.dirname(from), path) }))
    .filter(({ to }) => !to.startsWith("..")),
);

const layerOf = (path: string): number =>
  path.includes("/") ? LAYERS.indexOf(path.split("/")[0] ?? "") : LAYERS.length;
const screenOf = (path: string): string | undefined => /^screens\/([^/]+)/.exec(path)?.[1];

test("every folder of code is a layer", () => {
  expect([...sources.keys()].filter((path) => layerOf(path) < 0)).toEqual([]);
});

test("no layer imports a higher one", () => {
  expect(imports).toContainEqual({ from: "main.ts", to: "app" });
  expect(imports.filter(({ from, to }) => layerOf(to) > layerOf(from))).toEqual([]);
});

test("no screen imports another", () => {
  const amongScreens = imports.filter(({ from, to }) => screenOf(from) && screenOf(to));
  expect(amongScreens.filter(({ from, to }) => screenOf(from) !== screenOf(to))).toEqual([]);
});
