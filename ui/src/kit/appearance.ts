// Theme, motion and size: what the settings, the desktop and the window make of them.

import { computed, signal } from "@preact/signals-core";
import { setting } from "./settings";
import { follow } from "./state";

export const THEMES = ["system", "light", "dark"] as const;
export const MOTIONS = ["system", "full", "reduced"] as const;

/** The root's font size in a window of ordinary size. */
export const REM = 16;

/** What the desktop asks for, and how large the window makes the interface. */
const system = signal({ isDark: false, isStill: false, scale: 1 });

const dark = computed(() => {
  const chosen = setting("theme", THEMES);
  return chosen === "system" ? system.value.isDark : chosen === "dark";
});
const still = computed(() => {
  const motion = setting("motion", MOTIONS);
  return motion === "system" ? system.value.isStill : motion === "reduced";
});
const scale = computed(() => system.value.scale);

export function isDark(): boolean {
  return dark.value;
}

export function theme(): "dark" | "light" {
  return isDark() ? "dark" : "light";
}

export function prefersStillness(): boolean {
  return still.value;
}

/** 1, or more in a large window. */
export function interfaceScale(): number {
  return scale.value;
}

/** To be called once the settings are read. */
export function followAppearance(): void {
  const root = document.documentElement;
  const darkQuery = matchMedia("(prefers-color-scheme: dark)");
  const stillQuery = matchMedia("(prefers-reduced-motion: reduce)");
  const readSystem = (): void => {
    system.value = {
      isDark: darkQuery.matches,
      isStill: stillQuery.matches,
      scale: Number.parseFloat(getComputedStyle(root).fontSize) / REM,
    };
  };
  for (const query of [darkQuery, stillQuery]) query.addEventListener("change", readSystem);
  addEventListener("resize", readSystem);
  readSystem();
  follow(() => {
    root.dataset.theme = theme();
    root.dataset.motion = prefersStillness() ? "reduced" : "full";
  });
}
