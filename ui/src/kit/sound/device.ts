// Finds the sound device. Sound is a nicety: whatever goes wrong with it, the game goes on and says nothing.

import { signal } from "@preact/signals-core";
import { watch } from "../state";
import { Speaker } from "./speaker";
import { gain, musicGain } from "./volume";

/** Where there was no device, the game looks for one again after this long. */
const RETRY_MS = 60_000;

const speaker = signal<Speaker>();
const hasFailed = signal(false);
let isOpening = false;

/** The device, once it is open and unless it has lately failed. */
export const workingSpeaker = (): Speaker | undefined => (hasFailed.value ? undefined : speaker.value);

export function giveUpDevice(): void {
  if (hasFailed.peek()) return;
  hasFailed.value = true;
  setTimeout(() => {
    hasFailed.value = false;
  }, RETRY_MS);
}

function open(): void {
  if (isOpening) return;
  isOpening = true;
  Speaker.open().then((opened) => {
    speaker.value = opened;
  }, giveUpDevice);
}

/**
 * Opens the device when any sound is wanted, but not before the first sign of a player. That is after the first frame
 * and before the first sound.
 */
export function prepareSound(): void {
  const hasPlayer = signal(false);
  const notice = (): void => {
    hasPlayer.value = true;
  };
  for (const type of ["pointermove", "pointerdown", "keydown"])
    addEventListener(type, notice, { once: true, capture: true });
  watch(
    () => hasPlayer.value && gain() + musicGain() > 0,
    (isWanted) => isWanted && open(),
  );
}
