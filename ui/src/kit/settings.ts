// The page's preferences, which are saved with the player's profile. docs/saves.md lists their keys.

import { signal } from "@preact/signals-core";
import { saves } from "../backend/saves";

const values = signal<Record<string, unknown>>({});

export function loadSettings(saved: Record<string, unknown>): void {
  values.value = saved;
}

/** The saved value if it is one of `choices`, and otherwise the first of them. */
export function setting<Value>(key: string, choices: readonly [Value, ...Value[]]): Value {
  return choices.find((choice) => choice === values.value[key]) ?? choices[0];
}

export function setSetting(key: string, value: string | number | boolean): void {
  if (values.value[key] === value) return;
  values.value = { ...values.value, [key]: value };
  void saves.setSetting(key, value);
}
