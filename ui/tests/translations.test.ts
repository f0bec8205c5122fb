// Keeps each translation in step with the English. docs/words.md tells how to correct or add one.

import { readFileSync } from "node:fs";
import {
  type BaseNode,
  FunctionReference,
  Identifier,
  Junk,
  Message,
  MessageReference,
  parse,
  SelectExpression,
  StringLiteral,
  serializeExpression,
  Term,
  TermReference,
  TextElement,
  VariableReference,
  Visitor,
} from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import { filesIn } from "./sources";

const LOCALES = "../../src-tauri/crates/words/locales";
const PLURALS = ["zero", "one", "two", "few", "many", "other"];
const read = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** By file. */
const entriesOf = (locale: string) =>
  new Map([...filesIn(`${LOCALES}/${locale}`, ".ftl")].map(([file, text]) => [file, parse(text, {}).body]));
const messagesIn = (entries = []): Message[] => entries.filter((entry) => entry instanceof Message);
const english = entriesOf("en");

function all<Node>(kind: new (...parts: never[]) => Node, ...roots: BaseNode[]): Node[] {
  const found: Node[] = [];
  class Finder extends Visitor {
    override visit(node: BaseNode): void {
      if (node instanceof kind) found.push(node);
      super.visit(node);
    }
  }
  for (const root of roots) new Finder().visit(root);
  return found;
}

/** Those that it only chooses by are left out of `shown`. */
function variables(node: BaseNode): { used: Set<string>; shown: Set<string> } {
  const selectors = all(SelectExpression, node).flatMap(({ selector }) => all(VariableReference, selector));
  const references = all(VariableReference, node);
  const names = (list: VariableReference[]) => new Set(list.map(({ id }) => id.name));
  return { used: names(references), shown: names(references.filter((it) => !selectors.includes(it))) };
}

/** The cases that the code chooses between, such as `$axis row`. Plurals and grammar are the language's own. */
function cases(node: BaseNode, withDefaults: boolean): string[] {
  return all(SelectExpression, node)
    .filter(({ selector }) => selector instanceof VariableReference)
    .flatMap(({ selector, variants }) =>
      variants
        .filter((variant) => withDefaults || !variant.default)
        .flatMap(({ key }) => (key instanceof Identifier && !PLURALS.includes(key.name) ? [key.name] : []))
        .map((name) => `${serializeExpression(selector)} ${name}`),
    );
}

/** Each message, and for the page each of its attributes too, by its id. In Rust's files those are forms. */
function patterns(file: string, entries): Map<string, BaseNode> {
  return new Map(
    messagesIn(entries).flatMap((message): [string, BaseNode][] => {
      const { id, value, attributes } = message;
      if (!file.startsWith("page/")) return [[id.name, message]];
      const parts = attributes.map((it): [string, BaseNode] => [`${id.name}.${it.id.name}`, it]);
      return value ? [[id.name, value], ...parts] : parts;
    }),
  );
}

/** What `campaign.ftl` must have. Its English is in the levels' own files, and in the generator. */
function campaignIds(): string[] {
  const { chapters } = JSON.parse(read("levels/campaign/campaign.json"));
  const levels = chapters.flatMap(({ levels }) => levels);
  const numbered = (id: string, list = []): string[] => list.map((_, index) => `${id}-${index + 1}`);
  const files = [...levels.map(({ id }) => `campaign/levels/${id}`), "title/town"];
  const labels = files.flatMap((file) => JSON.parse(read(`levels/${file}.json`)).labels ?? []);
  const stem = (text: string) =>
    text
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-");
  const [firsts, ends] = read("src-tauri/crates/traffic/src/generate/scenery.rs").split("const PLACES");
  const words = (code: string) =>
    [...code.matchAll(/"([A-Z][a-z]+)"/g)].map(([, word]) => word.toLowerCase());
  return [
    ...numbered("chapter", chapters).flatMap((id) => [id, `${id}.summary`]),
    ...levels.flatMap(({ id, hints, lesson }) => [
      `campaign-${id}`,
      `campaign-${id}.brief`,
      ...numbered(`campaign-${id}.hint`, hints),
      ...numbered(`campaign-${id}.step`, lesson),
    ]),
    ...new Set<string>(labels.map(({ text }) => `ground-${stem(text)}`)),
    ...words(firsts).map((word) => `town-${word}`),
    ...words(ends).map((word) => `town-end-${word}`),
  ];
}

function differences(own: string[], wanted: string[]) {
  return {
    missing: wanted.filter((id) => !own.includes(id)),
    unused: own.filter((id) => !wanted.includes(id)),
  };
}
const NONE = { missing: [], unused: [] };

const locales = new Set([...filesIn(LOCALES, ".ftl").keys()].map((path) => path.split("/")[0]));
locales.delete("en");

describe.each([...locales])("%s", (locale) => {
  const files = entriesOf(locale);
  const sides = [false, true].map((isPage) =>
    [...files].flatMap(([file, entries]) => (file.startsWith("page/") === isPage ? entries : [])),
  );
  const [rust, page] = sides;
  const pairs = [...english].flatMap(([file, entries]) => {
    const own = patterns(file, files.get(file));
    return [...patterns(file, entries)].flatMap(([id, original]) =>
      own.has(id) ? [{ id, original, translation: own.get(id) }] : [],
    );
  });

  test("its files are valid, and no id is taken twice", () => {
    expect(sides.flat().flatMap((entry) => (entry instanceof Junk ? [entry.content] : []))).toEqual([]);
    for (const entries of sides) {
      const ids = entries.flatMap((it) => (it.id ? [`${it.type} ${it.id.name}`] : []));
      expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    }
  });

  test("it has every message and no other, each in its file", () => {
    const ids = (from) =>
      [...from].flatMap(([file, entries]) =>
        file === "campaign.ftl" ? [] : [...patterns(file, entries).keys()].map((id) => `${file} ${id}`),
      );
    expect(differences(ids(files), ids(english))).toEqual(NONE);
  });

  test("it has every text of the built-in levels and no other", () => {
    const ids = [...patterns("page/", files.get("campaign.ftl")).keys()];
    // The attributes of a town's first word are its forms.
    expect(
      differences(
        ids.filter((id) => !/^town-.*\./.test(id)),
        campaignIds(),
      ),
    ).toEqual(NONE);
  });

  test("each message shows the variables that the English one does, and tells the same cases apart", () => {
    const faults = pairs.flatMap(({ id, original, translation }) => {
      const [theirs, own] = [variables(original), variables(translation)];
      return [
        ...[...theirs.shown].filter((name) => !own.used.has(name)).map((name) => `${id} lacks $${name}`),
        ...[...own.used].filter((name) => !theirs.used.has(name)).map((name) => `${id} has no $${name}`),
        ...differences(cases(translation, true), cases(original, false)).missing.map(
          (it) => `${id} lacks ${it}`,
        ),
      ];
    });
    expect(faults).toEqual([]);
  });

  test("a plural has the language's forms, and no others", () => {
    const rules = new Intl.PluralRules(locale);
    const needed = new Set([0, 1, 2, 5, 21, 100].map((count) => rules.select(count)));
    const faulty = messagesIn(sides.flat()).filter((message) =>
      all(SelectExpression, message).some(({ variants }) => {
        const forms = variants.map(({ key }) => key.name).filter((name) => PLURALS.includes(name));
        if (forms.every((form) => form === "other")) return false;
        const isKnown = forms.every((form) => rules.resolvedOptions().pluralCategories.includes(form));
        // The default stands for one more.
        return (
          !isKnown ||
          [...needed].filter((form) => !forms.includes(form)).length > Number(forms.includes("other"))
        );
      }),
    );
    expect(faulty.map(({ id }) => id.name)).toEqual([]);
  });

  test("the terms, messages, functions and forms that it refers to are there, and its terms and forms are used", () => {
    const known = [
      ["FORM", "CAPITALIZED"],
      ["NUMBER", "DATETIME"],
    ];
    for (const [side, entries] of sides.entries()) {
      const names = (list) => [...new Set<string>(list.map(({ id }) => id.name))];
      const terms = entries.filter((entry) => entry instanceof Term);
      expect(differences(names(terms), names(all(TermReference, ...entries)))).toEqual(NONE);
      expect(
        differences(names(messagesIn(entries)), names(all(MessageReference, ...entries))).missing,
      ).toEqual([]);
      expect(differences(known[side], names(all(FunctionReference, ...entries))).missing).toEqual([]);
    }
    const asked = all(FunctionReference, ...rust).flatMap((call) =>
      all(StringLiteral, call).map(({ value }) => value),
    );
    const defined = messagesIn(rust)
      .filter(({ id }) => !/^(campaign|chapter|list)-/.test(id.name))
      .flatMap(({ attributes }) => attributes.map(({ id }) => id.name));
    expect(differences([...new Set(defined)], [...new Set(asked)])).toEqual(NONE);
  });

  test("each label that a sentence of Rust's names is one of the page's", () => {
    const text = (node: BaseNode) =>
      all(TextElement, node)
        .map(({ value }) => value)
        .join("");
    const labels = messagesIn(page).flatMap(({ value }) => (value ? [text(value)] : []));
    const named = files
      .get("labels.ftl")
      .flatMap((entry) => (entry instanceof Term ? [text(entry.value)] : []));
    expect(differences(labels, named).missing).toEqual([]);
  });
});
