// Plays effects.

import { untracked } from "@preact/signals-core";
import { giveUpDevice, workingSpeaker } from "./device";
import { EFFECTS, type Effect, type EffectName } from "./effects";
import { Pacer } from "./pacer";
import { render } from "./synth";
import { gain } from "./volume";

const voices = new Map<EffectName, { pacer: Pacer; buffer: Promise<AudioBuffer> }>();
let transposition = 0;

/** Raises all effects by so many semitones from now on, to keep them in the music's key. */
export function transposeEffects(semitones: number): void {
  transposition = semitones;
}

/** `semitones` raises the effect, and `delay` puts it off by that many seconds. */
export function play(name: EffectName, { semitones = 0, delay = 0 } = {}): void {
  const speaker = untracked(() => gain() > 0 && workingSpeaker());
  if (!speaker) return;
  const { notes, rest }: Effect = EFFECTS[name];
  const voice = voices.get(name) ?? { pacer: new Pacer(rest), buffer: render(notes) };
  voices.set(name, voice);
  const loudness = voice.pacer.loudnessAt(performance.now() / 1000 + delay);
  const playing = { semitones: semitones + transposition, loudness, delay };
  if (loudness > 0) voice.buffer.then((buffer) => speaker.play(buffer, playing)).catch(giveUpDevice);
}
