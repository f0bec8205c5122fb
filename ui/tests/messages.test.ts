// Keeps the Fluent files and the code in step. `npm run messages` writes src/kit/messages.ts anew.

import {
  type BaseNode,
  type Entry,
  Junk,
  Message,
  parse,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";
import { expect, test } from "vitest";
import { filesIn } from "./sources";

const files = filesIn("../../src-tauri/crates/words/locales/en", ".ftl");
const entriesOf = (start: string): Entry[] =>
  [...files].flatMap(([path, text]) => (path.startsWith(start) ? parse(text, {}).body : []));
const entries = entriesOf("page/");
/** The page loads this file of Rust's too, and uses its messages for places. */
const borrowed = entriesOf("board.ftl").filter((entry) => entry instanceof Message);
const messages = entries.filter((entry) => entry instanceof Message);
const places = borrowed.filter(({ id }) => id.name.startsWith("place-"));

class VariableFinder extends Visitor {
  readonly names = new Set<string>();

  visitVariableReference({ id }: VariableReference): void {
    this.names.add(id.name);
  }
}

function declaration(id: string, ...parts: BaseNode[]): string {
  const finder = new VariableFinder();
  for (const part of parts) finder.visit(part);
  const names = [...finder.names].sort().map((name) => `"${name}"`);
  return `  "${id}": ${names.join(" | ") || "never"};\n`;
}

test("the files are valid, and no id is taken twice", () => {
  expect(entries.filter((entry) => entry instanceof Junk).map(({ content }) => content)).toEqual([]);
  const ids = [...messages, ...borrowed].map(({ id }) => id.name);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test("the compiler knows every message and its variables", async () => {
  const lines = [...messages, ...places].flatMap(({ id, value, attributes }) => {
    // A label and its tip are worded together.
    const tips = attributes.filter((attribute) => attribute.id.name === "tip");
    return [
      ...(value ? [declaration(id.name, value, ...tips)] : []),
      ...attributes.map((attribute) => declaration(`${id.name}.${attribute.id.name}`, attribute)),
    ];
  });
  await expect(`// Generated from the English Fluent files by \`npm run messages\`.

/** The id of each message, with the names of its variables. */
export interface Messages {
${lines.sort().join("")}}
`).toMatchFileSnapshot("../src/kit/messages.ts");
});

test("every message is used", () => {
  const sources = filesIn("../src", ".ts");
  sources.delete("kit/messages.ts");
  const code = [...sources.values()].join("\n");
  const named = new Set([...code.matchAll(/"([a-z0-9-]+)(?:\.[a-z-]+)?"/g)].map(([, id]) => id));
  // An id may end in the name of a case, as in `setting-${choice}`.
  const families = [...code.matchAll(/`([a-z0-9-]+-)\$\{[^}]+\}(?:\.[a-z-]+)?`/g)].map(([, start]) => start);
  const isUsed = (id: string): boolean => named.has(id) || families.some((start) => id.startsWith(start));
  expect(messages.map(({ id }) => id.name).filter((id) => !isUsed(id))).toEqual([]);
});
