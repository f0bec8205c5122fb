// Plays effects. Sound is a nicety: whatever goes wrong with it, the game goes on and says nothing.

import { EFFECTS, type Effect, type EffectName } from "./effects";
import { Pacer } from "./pacer";
import { Speaker } from "./speaker";
import { render } from "./synth";
import { gain } from "./volume";

/** Where there was no device, the game looks for one again after this long. */
const RETRY_MS = 60_000;

const voices = new Map<EffectName, { pacer: Pacer; buffer: Promise<AudioBuffer> }>();
let speaker: Speaker | undefined;
let isOpening = false;
let failedAt = -Infinity;

function fail(): void {
  failedAt = performance.now();
}

/** Whether sound is wanted and ready. If it is only wanted, it is made ready for the next time. */
function isReady(): boolean {
  if (gain() === 0 || performance.now() - failedAt < RETRY_MS) return false;
  if (!isOpening) {
    isOpening = true;
    Speaker.open().then((opened) => {
      speaker = opened;
    }, fail);
  }
  return speaker !== undefined;
}

/** Opens the device at the first sign of a player, which is after the first frame and before the first sound. */
export function prepareSound(): void {
  for (const type of ["pointermove", "keydown"]) addEventListener(type, isReady, { once: true });
}

/** `semitones` raises the effect, and `delay` puts it off by that many seconds. */
export function play(name: EffectName, { semitones = 0, delay = 0 } = {}): void {
  if (!isReady()) return;
  const { notes, rest }: Effect = EFFECTS[name];
  const voice = voices.get(name) ?? { pacer: new Pacer(rest), buffer: render(notes) };
  voices.set(name, voice);
  const loudness = voice.pacer.loudnessAt(performance.now() / 1000 + delay);
  if (loudness > 0)
    voice.buffer.then((buffer) => speaker?.play(buffer, { semitones, loudness, delay })).catch(fail);
}
