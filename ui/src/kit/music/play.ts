// What screens ask of the music. While it is off or the page is hidden, their wishes are only noted.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { giveUpDevice, workingSpeaker } from "../sound/device";
import { play, transposeEffects } from "../sound/play";
import type { Speaker } from "../sound/speaker";
import { musicGain } from "../sound/volume";
import { effectShift } from "./harmony";
import { CALM, EASY, type Ending, type Mood } from "./mood";
import { Player } from "./player";
import { Requests } from "./requests";
import { TUNES, type TuneName } from "./tunes";

const INTERVAL_MS = 200;

const tunes = new Requests<TuneName>();
const moods = new Requests<() => Mood>();
let player: Player | undefined;

/** Asks for a tune until `closed`. The latest caller that is still open is heard, and with none the title's. */
export function playMusic(name: TuneName, closed: AbortSignal): void {
  tunes.add(name, closed);
}

/** Until `closed`, the music asks `mood` a few times a second how the traffic is doing. */
export function steerMusic(mood: () => Mood, closed: AbortSignal): void {
  moods.add(mood, closed);
}

/** Sounds the end of a run or a lot: its effect after `delay` seconds, and a closing bar of the tune. */
export function playEnding(ending: Ending, delay = 0): void {
  play(ending === "won" ? "win" : "lose", { delay });
  player?.end(ending);
}

/** Returns a function that stops it. */
function playOn(speaker: Speaker): () => void {
  const advance = async (): Promise<void> => {
    const name = tunes.latest ?? "title";
    transposeEffects(effectShift(TUNES[name]));
    player ??= new Player(speaker.context);
    player.play(name, name === "title" ? EASY : (moods.latest?.() ?? CALM));
    await speaker.wake(0);
  };
  const timer = setInterval(() => advance().catch(giveUpDevice), INTERVAL_MS);
  return () => {
    clearInterval(timer);
    transposeEffects(0);
    player?.stop();
    player = undefined;
  };
}

/** From now on there is music whenever it is wanted and can be heard. */
export function prepareMusic(): void {
  const isHidden = signal(document.hidden);
  document.addEventListener("visibilitychange", () => {
    isHidden.value = document.hidden;
  });
  const outlet = computed(() => (musicGain() > 0 && !isHidden.value ? workingSpeaker() : undefined));
  effect(() => {
    const speaker = outlet.value;
    return speaker && untracked(() => playOn(speaker));
  });
}
