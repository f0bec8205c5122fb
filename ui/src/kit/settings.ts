// The page's preferences, which are saved with the player's profile. docs/saves.md lists their keys.

import { saves } from "../backend/saves";

const values = new Map<string, unknown>();

export function loadSettings(saved: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(saved)) values.set(key, value);
}

/** The saved value if it is one of `choices`, and otherwise the first of them. */
export function setting<Value>(key: string, choices: readonly [Value, ...Value[]]): Value {
  return choices.find((choice) => choice === values.get(key)) ?? choices[0];
}

export function setSetting(key: string, value: string | number | boolean): void {
  if (values.get(key) === value) return;
  values.set(key, value);
  void saves.setSetting(key, value);
}
