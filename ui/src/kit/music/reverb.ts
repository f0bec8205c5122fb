import { chanceFrom } from "./chance";

/** In seconds: when the first echo comes, and when the last has died. */
const [FIRST_ECHO, LENGTH] = [0.025, 1.8];
const WET = 0.45;

/** Noise that dies away and grows duller, with an energy of 1. */
function fillWithEchoes(samples: Float32Array, rate: number, seed: number): void {
  const chance = chanceFrom(seed);
  let [smoothed, energy] = [0, 0];
  for (let at = Math.round(FIRST_ECHO * rate); at < samples.length; at++) {
    const share = at / samples.length;
    smoothed += (0.6 - 0.4 * share) * (2 * chance() - 1 - smoothed);
    const sample = smoothed * Math.exp(-4.5 * share) * (1 - share);
    samples[at] = sample;
    energy += sample * sample;
  }
  samples.set(samples.map((sample) => sample / Math.sqrt(energy)));
}

/** A node whose sound goes to `destination` as it is, and with the echoes of a hall. */
export function withReverb(destination: AudioNode): AudioNode {
  const { context } = destination;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, numberOfChannels: 2, length: LENGTH * sampleRate });
  for (const side of [0, 1]) fillWithEchoes(buffer.getChannelData(side), sampleRate, side);
  const input = new GainNode(context);
  input.connect(destination);
  input
    .connect(new GainNode(context, { gain: WET }))
    .connect(new ConvolverNode(context, { buffer, disableNormalization: true }))
    .connect(destination);
  return input;
}
