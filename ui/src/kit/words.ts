// The page's words. They are in the Fluent files of `src-tauri/crates/words/locales/LANGUAGE/page`.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { signal } from "@preact/signals-core";
import type { Messages } from "./messages";

const FILES = import.meta.glob<string>("../../../src-tauri/crates/words/locales/*/page/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The id of a message, or of one of its attributes, as in "start-over.tip". */
export type MessageId = keyof Messages;
/** The id of a message that has no variables. */
export type PlainId = { [Id in MessageId]: [Messages[Id]] extends [never] ? Id : never }[MessageId];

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

const language = signal<{ bundle: FluentBundle; lists: Intl.ListFormat }>();

export function useLanguage(locale: string): void {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const [path, text] of Object.entries(FILES)) {
    if (path.includes(`/locales/${locale}/`)) bundle.addResource(new FluentResource(text));
  }
  language.value = { bundle, lists: new Intl.ListFormat(locale, { type: "unit", style: "short" }) };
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

/** A message as a control's label, with the message's `.tip` if it has one. */
export function labelled<Id extends MessageId>(id: Id, ...[variables]: Variables<Id>): Label {
  const hasTip = current().bundle.getMessage(id)?.attributes.tip !== undefined;
  return {
    id: [id, ...Object.values(variables ?? {})].join(" "),
    label: format(id, variables),
    tip: hasTip ? format(`${id}.tip`, variables) : undefined,
  };
}
