// Plays effects. Sound is a nicety: whatever goes wrong with it, the game goes on and says nothing.

import { EFFECTS, type Effect, type EffectName } from "./effects";
import { Pacer } from "./pacer";
import { lengthOf, strike } from "./synth";
import { gain, volumeEvents } from "./volume";

/** A running context costs processor time even in silence, so it is suspended after this much of it. */
const LINGER_MS = 3000;
/** A sound that the device would play this much too late is left out. */
const STALE_MS = 400;
/** Where there was no device, the game looks for one again after this long. */
const RETRY_MS = 60_000;
/** In seconds. A note that is scheduled for the past loses its soft start. */
const LEAD = 0.02;

const pacers = new Map<EffectName, Pacer>();
let speaker: { context: AudioContext; master: GainNode } | undefined;
let [failedAt, quietAt, sleepTimer] = [-Infinity, 0, 0];

/** `semitones` raises the effect, and `delay` puts it off by that many seconds. */
export function play(name: EffectName, { semitones = 0, delay = 0 } = {}): void {
  const asked = performance.now();
  if (gain() === 0 || asked - failedAt < RETRY_MS) return;
  const { notes, rest }: Effect = EFFECTS[name];
  const pacer = pacers.get(name) ?? new Pacer(rest);
  pacers.set(name, pacer);
  const loudness = pacer.loudnessAt(asked / 1000 + delay);
  if (loudness === 0) return;
  wake(delay + lengthOf(notes))
    .then((master) => {
      if (performance.now() - asked > STALE_MS) return;
      strike(master, notes, master.context.currentTime + LEAD + delay, { semitones, loudness });
    })
    .catch(() => {
      failedAt = performance.now();
    });
}

/** Resolves to the node to play into, once the device runs. It stays awake for at least `seconds`. */
async function wake(seconds: number): Promise<AudioNode> {
  speaker ??= openSpeaker();
  const { context, master } = speaker;
  quietAt = Math.max(quietAt, performance.now() + 1000 * seconds);
  clearTimeout(sleepTimer);
  sleepTimer = window.setTimeout(
    () => context.suspend().catch(() => {}),
    quietAt - performance.now() + LINGER_MS,
  );
  await context.resume();
  return master;
}

function openSpeaker(): NonNullable<typeof speaker> {
  const context = new AudioContext();
  const master = new GainNode(context, { gain: gain() });
  master.connect(context.destination);
  volumeEvents.addEventListener("change", () =>
    master.gain.setTargetAtTime(gain(), context.currentTime, 0.01),
  );
  return { context, master };
}
