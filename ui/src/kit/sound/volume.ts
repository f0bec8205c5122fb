// The player's sound settings.

import { setting } from "../settings";

export const VOLUME_STEP = 10;
/** In percent. The first is the default. */
const VOLUMES = [70, 0, 10, 20, 30, 40, 50, 60, 80, 90, 100] as const;
const MUSIC_VOLUMES = [60, ...VOLUMES] as const;

export const volume = (): number => setting("volume", VOLUMES);
export const musicVolume = (): number => setting("music", MUSIC_VOLUMES);
export const isMuted = (): boolean => setting("muted", [false, true]);

/** The ear hears a square as an even rise. */
const factor = (percent: number): number => (isMuted() ? 0 : (percent / 100) ** 2);

/** The factors on every effect, and on the music. */
export const gain = (): number => factor(volume());
export const musicGain = (): number => factor(musicVolume());
