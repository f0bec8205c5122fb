// The page's words. They are in the Fluent files of `src-tauri/crates/words/locales/LANGUAGE/page`.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals-core";
import type { Messages } from "./messages";

// Rust's `board.ftl` is there for the `place-` messages, which the page looks for in Rust's sentences.
const ENGLISH = import.meta.glob<string>("../../../src-tauri/crates/words/locales/en/{page/*,board}.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const TRANSLATIONS = import.meta.glob<string>(
  [
    "../../../src-tauri/crates/words/locales/*/{page/*,board}.ftl",
    "!../../../src-tauri/crates/words/locales/en/**",
  ],
  { query: "?raw", import: "default" },
);

/** The id of a message, or of one of its attributes, as in "start-over.tip". */
export type MessageId = keyof Messages;
/** The id of a message that has no variables. */
export type PlainId = { [Id in MessageId]: [Messages[Id]] extends [never] ? Id : never }[MessageId];

/** What stands between `Before` and `After` in the ids that have both, such as the names of the editor's tools. */
export type Between<
  Before extends string,
  After extends string,
  Id = MessageId,
> = Id extends `${Before}${infer Name}${After}` ? Name : never;

/** A boolean chooses between the variants `[true]` and `[false]`. */
type Value = string | number | boolean | Date;
type Variables<Id extends MessageId> = [Messages[Id]] extends [never]
  ? []
  : [variables: Record<Messages[Id], Value>];

/** What a control is called. */
export interface Label {
  /** Tells the control from its neighbours, in any language. */
  id?: string;
  label: string;
  tip?: string;
}

const language = signal<{ bundle: FluentBundle }>();

/** A translation is fetched only when it is used. */
export async function useLanguage(locale: string): Promise<void> {
  const own = Object.entries(TRANSLATIONS).filter(([path]) => path.includes(`/locales/${locale}/`));
  const texts = await Promise.all(own.map(([, fetch]) => fetch()));
  const bundle = new FluentBundle(locale, { useIsolating: false });
  // The first message of a name holds, so English stands in for one that a translation lacks.
  for (const text of [...texts, ...Object.values(ENGLISH)]) bundle.addResource(new FluentResource(text));
  language.value = { bundle };
}

/** Fails while modules load, since what was worded then could never change its language. */
function current(): NonNullable<typeof language.value> {
  if (!language.value) throw new Error("No language has been chosen yet");
  return language.value;
}

function format(id: string, variables: Record<string, Value> = {}): string {
  const { bundle } = current();
  const [name = id, attribute] = id.split(".");
  const message = bundle.getMessage(name);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) throw new Error(`There is no message ${id}`);
  const values: Record<string, FluentVariable> = {};
  for (const [key, value] of Object.entries(variables))
    values[key] = typeof value === "boolean" ? `${value}` : value;
  return bundle.formatPattern(pattern, values);
}

/** A message in the player's language. */
export function say<Id extends MessageId>(id: Id, ...[variables]: Variables<Id>): string {
  return format(id, variables);
}

/** A message of Rust's in each of its forms, such as the cases of a noun. */
export function everyForm<Id extends MessageId>(id: Id, ...[variables]: Variables<Id>): string[] {
  const forms = Object.keys(current().bundle.getMessage(id)?.attributes ?? {});
  return [id, ...forms.map((form) => `${id}.${form}`)].map((each) => format(each, variables));
}

/** Such as "de" or "zh-Hans". */
export function locale(): string {
  return current().bundle.locales[0] ?? "en";
}

/** A message as a control's label, with the message's `.tip` if it has one. */
export function labelled<Id extends MessageId>(id: Id, ...[variables]: Variables<Id>): Label {
  const hasTip = current().bundle.getMessage(id)?.attributes.tip !== undefined;
  return {
    id: [id, ...Object.values(variables ?? {})].join(" "),
    label: format(id, variables),
    tip: hasTip ? format(`${id}.tip`, variables) : undefined,
  };
}

/** A message in which some variables are elements, such as key caps. They stand where the language wants them. */
export function sayAround<Id extends MessageId>(
  id: Id,
  variables: Record<Messages[Id], Value | Node[]>,
): (string | Node)[] {
  const given: Record<string, Value | Node[]> = variables;
  const marked = Object.entries(given).map(([name, value]) => [
    name,
    Array.isArray(value) ? `\0${name}\0` : value,
  ]);
  return format(id, Object.fromEntries(marked))
    .split("\0")
    .flatMap<string | Node>((piece, index) => {
      const nodes = given[piece];
      return index % 2 === 1 && Array.isArray(nodes) ? nodes : piece;
    });
}

type Optional = string | false | null | undefined;

const present = (items: Optional[]): string[] => items.filter((item): item is string => Boolean(item));

/** Such as "road, bridge, junction". */
export function listed(items: Optional[]): string {
  return present(items).join(say("list-joint"));
}

/** Whole sentences, one after another. */
export function sentences(items: Optional[]): string {
  const [opening = "", ...rest] = present(items);
  return rest.reduce((first, second) => say("two-sentences", { first, second }), opening);
}
