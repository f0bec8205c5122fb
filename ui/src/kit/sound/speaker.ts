import { onChange } from "../state";
import { RATE } from "./synth";
import { gain } from "./volume";

/** A running context costs processor time even in silence, so it is suspended after this much of it. */
const LINGER_MS = 3000;

/** A WAV file of four silent samples: 8,000 a second, of 8 bits, on one channel. */
const SILENCE =
  "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x04\0\0\0\x80\x80\x80\x80";

/**
 * WebKitGTK starts GStreamer for the first live context, and stops the page for the seconds that a first look at its
 * plugins takes. Decoding a file starts it on another thread. With no plugins this never resolves.
 */
async function startMediaInBackground(): Promise<void> {
  const file = Uint8Array.from(SILENCE, (byte) => byte.charCodeAt(0));
  await new OfflineAudioContext(1, 1, RATE).decodeAudioData(file.buffer).catch(() => {});
}

/** The sound device, which plays effects at the player's volume. It sleeps when it has nothing to play. */
export class Speaker {
  readonly context = new AudioContext({ sampleRate: RATE });
  private readonly master = new GainNode(this.context, { gain: gain() });
  private quietAt = 0;
  private sleepTimer = 0;
  /** The context's own state follows only later. */
  private isSentToSleep = false;

  static async open(): Promise<Speaker> {
    await startMediaInBackground();
    return new Speaker();
  }

  private constructor() {
    const { context, master } = this;
    master.connect(context.destination);
    // After pure silence WebKitGTK loses the start of a sound, so the output is held just off zero.
    const hum = new ConstantSourceNode(context, { offset: 1e-7 });
    hum.connect(context.destination);
    hum.start();
    onChange(gain, (level) => master.gain.setTargetAtTime(level, context.currentTime, 0.01));
    this.stayAwake(0);
  }

  /** Rejects where there is no device. */
  async play(buffer: AudioBuffer, { semitones, loudness, delay }: Playing): Promise<void> {
    const { context } = this;
    await this.wake(delay + buffer.duration);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** (semitones / 12) });
    const level = new GainNode(context, { gain: loudness });
    source.connect(level).connect(this.master);
    source.addEventListener("ended", () => level.disconnect());
    source.start(delay > 0 ? context.currentTime + delay : 0);
  }

  /** Keeps the device awake for so many seconds, and a little longer. Rejects where there is none. */
  async wake(seconds: number): Promise<void> {
    this.stayAwake(seconds);
    // WebKitGTK takes milliseconds to resume even a running context.
    if (this.context.state === "running" && !this.isSentToSleep) return;
    this.isSentToSleep = false;
    await this.context.resume();
  }

  private stayAwake(seconds: number): void {
    const now = performance.now();
    this.quietAt = Math.max(this.quietAt, now + 1000 * seconds);
    clearTimeout(this.sleepTimer);
    this.sleepTimer = window.setTimeout(() => this.sleep(), this.quietAt - now + LINGER_MS);
  }

  private sleep(): void {
    this.isSentToSleep = true;
    this.context.suspend().catch(() => {});
  }
}

interface Playing {
  semitones: number;
  loudness: number;
  /** In seconds. */
  delay: number;
}
