// A hall made of echoes that feed back. In WebKitGTK a convolver would cost more than all the rest.

/** Seconds between the echoes of each line. No two share a rhythm, and they go left and right by turns. */
const DELAYS = [0.0671, 0.0793, 0.0971, 0.1133, 0.1399, 0.1637];
/** Seconds in which the echoes fall by 60 decibels. */
const DECAY = 1.9;
const WET = 0.28;
/** Echoes are duller than what makes them. */
const CUTOFF_HZ = 2400;

/** A node whose sound goes to `destination` as it is, and with echoes. */
export function withReverb(destination: AudioNode): AudioNode {
  const { context } = destination;
  const input = new GainNode(context);
  const dulled = new BiquadFilterNode(context, {
    frequency: CUTOFF_HZ,
    Q: -3,
    channelCount: 1,
    channelCountMode: "explicit",
  });
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  input.connect(destination);
  input.connect(dulled);
  for (const [index, delayTime] of DELAYS.entries()) {
    const line = new DelayNode(context, { delayTime });
    const feedback = new GainNode(context, { gain: 0.001 ** (delayTime / DECAY) });
    dulled.connect(line).connect(feedback).connect(line);
    feedback.connect(sides, 0, index % 2);
  }
  sides.connect(new GainNode(context, { gain: WET })).connect(destination);
  return input;
}
