// Music keeps the sound device and a timer awake, so tests and benchmarks go without it unless they ask.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Turns the music off in a folder of saves, and keeps the other settings. */
export async function turnMusicOff(saves) {
  const file = join(saves, "profile.json");
  const profile = JSON.parse(await readFile(file, "utf8").catch(() => '{"format":1}'));
  await mkdir(saves, { recursive: true });
  await writeFile(file, JSON.stringify({ ...profile, settings: { ...profile.settings, music: 0 } }));
}
