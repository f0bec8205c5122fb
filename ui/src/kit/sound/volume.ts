// The player's two sound settings.

import { setSetting, setting } from "../settings";

export const VOLUME_STEP = 10;
/** In percent. The first is the default. */
const VOLUMES = [70, 0, 10, 20, 30, 40, 50, 60, 80, 90, 100] as const;

/** Fires "change" after either setting has changed. */
export const volumeEvents = new EventTarget();

export const volume = (): number => setting("volume", VOLUMES);
export const isMuted = (): boolean => setting("muted", [false, true]);

/** The factor on every sound. The ear hears a square as an even rise. */
export const gain = (): number => (isMuted() ? 0 : (volume() / 100) ** 2);

export function setSound(key: "volume" | "muted", value: number | boolean): void {
  setSetting(key, value);
  volumeEvents.dispatchEvent(new Event("change"));
}
