// The player's two sound settings.

import { setting } from "../settings";

export const VOLUME_STEP = 10;
/** In percent. The first is the default. */
const VOLUMES = [70, 0, 10, 20, 30, 40, 50, 60, 80, 90, 100] as const;

export const volume = (): number => setting("volume", VOLUMES);
export const isMuted = (): boolean => setting("muted", [false, true]);

/** The factor on every sound. The ear hears a square as an even rise. */
export const gain = (): number => (isMuted() ? 0 : (volume() / 100) ** 2);
