// Music, measured rather than heard.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { lend } from "./lending.mjs";
import { draw, fixture, hasLeft, shows, start } from "./playing.mjs";

const LEVEL = fixture("busy-crossing.json");
/** A click is a bend in the wave that is too sharp for its tones. */
const CLICK = 0.015;
const RENDERS = 4;

/** Renders the opening of a tune at full volume, and a win. */
async function render(name, flow) {
  const [rate, seconds, tune] = [44_100, 12, window.tunes.TUNES[name]];
  const context = new OfflineAudioContext(2, (seconds + 2) * rate, rate);
  const composer = new window.composer.Composer(tune, 1);
  const band = new window.band.Band(tune, composer, window.reverb.withReverb(context.destination), 0);
  band.playUntil(seconds, { flow, strain: 0 });
  composer.end("won");
  band.playUntil(seconds + 2, { flow, strain: 0 });
  const samples = (await context.startRendering()).getChannelData(0);
  let [peak, bend, energy] = [0, 0, 0];
  for (let at = 2; at < samples.length; at++) {
    peak = Math.max(peak, Math.abs(samples[at]));
    bend = Math.max(bend, Math.abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
    energy += samples[at] ** 2;
  }
  return { name, peak, bend, decibels: 10 * Math.log10(energy / samples.length) };
}

/**
 * WebKit silences 128 samples of a note if its garbage collector holds that node's lock just then,
 * so a render with a click is made again. A click of the tune's own is in every render.
 */
async function measure(game, name, flow) {
  for (let count = 1; ; count++) {
    const figures = await game.evaluate(render, name, flow);
    if (figures.bend < CLICK || count === RENDERS) return figures;
  }
}

/** Notes what is started: the music's notes, which are given an end, and the speed of each effect. */
function eavesdrop() {
  const { start, stop } = AudioBufferSourceNode.prototype;
  Object.assign(window, { notes: [], effects: [], timers: new Set() });
  AudioBufferSourceNode.prototype.start = function (time) {
    window.speaker = this.context;
    if (this.buffer.duration < 1.3) window.effects.push(Math.round(12 * Math.log2(this.playbackRate.value)));
    start.call(this, time);
  };
  AudioBufferSourceNode.prototype.stop = function (time) {
    window.notes.push(this.buffer.duration);
    stop.call(this, time);
  };
  const { setInterval, clearInterval } = window;
  window.setInterval = (...args) => {
    const timer = setInterval(...args);
    window.timers.add(timer);
    return timer;
  };
  window.clearInterval = (timer) => {
    window.timers.delete(timer);
    clearInterval(timer);
  };
}

function setHidden(isHidden) {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("every tune is as loud as the others, fuller with traffic, and free of clipping and clicks", async (t) => {
  const game = await start(t, { args: [LEVEL] });
  await lend(game, "music/tunes", "music/composer", "music/band", "music/reverb");
  for (const name of await game.evaluate(() => Object.keys(window.tunes.TUNES))) {
    const [calm, full] = [await measure(game, name, 0), await measure(game, name, 1)];
    const figures = JSON.stringify({ calm, full });
    assert.ok(full.peak < 0.5 && full.bend < CLICK && calm.bend < CLICK, figures);
    assert.ok(Math.abs(full.decibels + 27) < 2, figures);
    assert.ok(full.decibels > calm.decibels + 1, figures);
  }
});

test("music", async (t) => {
  const game = await start(t, { args: [LEVEL], music: true });
  await game.evaluate(eavesdrop);
  const plays = async () => {
    await game.evaluate(() => window.notes.splice(0));
    await game.waitFor(() => window.notes.length > 0 && window.speaker.state === "running", "a note");
  };
  const sleeps = () =>
    game.waitFor(() => window.timers.size === 0 && window.speaker.state === "suspended", "silence");
  /** Waits until a tool's sound is so many semitones from its own pitch. */
  const effectsAre = (semitones) =>
    until(async () => {
      await game.evaluate(() => window.effects.splice(0));
      await game.key("r");
      return game.evaluate((semitones) => window.effects.includes(semitones), semitones);
    }, `an effect raised by ${semitones}`);

  await t.test("each landscape has its tune, and the effects take its key", async () => {
    await game.clickText("Levels");
    await plays();
    await game.clickText("First Street");
    await hasLeft(game, "$12,000");
    await effectsAre(-5);
  });

  await t.test("the bass comes in with the traffic", async () => {
    await draw(game, [
      [3, 0],
      [3, 9],
    ]);
    // Of this tune's instruments, only the bass has samples of this length.
    const hasBass = () => window.notes.includes(3.5);
    await plays();
    assert.equal(await game.evaluate(hasBass), false);
    await game.clickText("Simulate");
    await game.waitFor(hasBass, "the bass");
    await game.key("Escape");
  });

  await t.test("it stops while the page is hidden, and when muted", async () => {
    await game.evaluate(setHidden, true);
    await sleeps();
    await game.evaluate(setHidden, false);
    await plays();
    await game.clickText("Mute");
    await sleeps();
    await game.clickText("Unmute");
    await plays();
  });

  await t.test("its slider turns it off and leaves the effects, in their own key", async () => {
    await game.clickText("Settings");
    await game.click('[aria-label="Music volume"]');
    await game.key("Home");
    await shows(game, '[aria-label="Music"]', "Off");
    await game.clickText("Done");
    await sleeps();
    await effectsAre(0);
    assert.doesNotMatch(game.log(), /ERROR/);
  });
});

test("without a sound system, the game plays on and says nothing", async (t) => {
  const nowhere = await mkdtemp(join(tmpdir(), "greenwave-music-"));
  t.after(() => rm(nowhere, { recursive: true }));
  const env = { GST_PLUGIN_SYSTEM_PATH_1_0: nowhere, GST_REGISTRY_1_0: join(nowhere, "plugins.bin") };
  const game = await start(t, { args: [LEVEL], env, music: true });
  await draw(game, [
    [3, 0],
    [3, 12],
  ]);
  await game.clickText("Simulate");
  await game.clickText("Skip to result");
  await shows(game, ".banner", "Level failed");
  assert.equal(await game.evaluate(() => document.querySelector("dialog, .toast")), null);
  assert.doesNotMatch(game.log(), /ERROR/);
});
