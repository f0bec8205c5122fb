// Theme, motion and size: what the settings, the desktop and the window make of them.

import { setting } from "./settings";

export const THEMES = ["system", "light", "dark"] as const;
export const MOTIONS = ["system", "full", "reduced"] as const;

/** The root's font size in a window of ordinary size. */
export const REM = 16;

/** Fires "change" when what is painted on a canvas has to be painted again. */
export const appearanceEvents = new EventTarget();

const current = { isDark: false, isStill: false, scale: 1 };

export function isDark(): boolean {
  return current.isDark;
}

export function prefersStillness(): boolean {
  return current.isStill;
}

/** 1, or more in a large window. */
export function interfaceScale(): number {
  return current.scale;
}

function systemQueries(): Record<"dark" | "still", MediaQueryList> {
  return {
    dark: matchMedia("(prefers-color-scheme: dark)"),
    still: matchMedia("(prefers-reduced-motion: reduce)"),
  };
}

export function applyAppearance(): void {
  const [root, system, before] = [document.documentElement, systemQueries(), JSON.stringify(current)];
  const [theme, motion] = [setting("theme", THEMES), setting("motion", MOTIONS)];
  current.isDark = theme === "system" ? system.dark.matches : theme === "dark";
  current.isStill = motion === "system" ? system.still.matches : motion === "reduced";
  current.scale = Number.parseFloat(getComputedStyle(root).fontSize) / REM;
  root.dataset.theme = current.isDark ? "dark" : "light";
  root.dataset.motion = current.isStill ? "reduced" : "full";
  if (JSON.stringify(current) !== before) appearanceEvents.dispatchEvent(new Event("change"));
}

/** To be called once the settings are read. */
export function followAppearance(): void {
  for (const query of Object.values(systemQueries())) query.addEventListener("change", applyAppearance);
  addEventListener("resize", applyAppearance);
  applyAppearance();
}
