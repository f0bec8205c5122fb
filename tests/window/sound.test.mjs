// Sound, measured rather than heard.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./harness/index.mjs";
import { lend } from "./lending.mjs";
import { clickCell, draw, fixture, hasLeft, shows, start } from "./playing.mjs";

const LEVEL = fixture("busy-crossing.json");

/** Renders each effect, and keeps its samples. A click is a sudden edge, or a bend too sharp for its tones. */
async function measureEffects() {
  window.rendered = [];
  for (const [name, { notes }] of Object.entries(window.effects.EFFECTS))
    window.rendered.push({ name, buffer: await window.synth.render(notes) });
  return window.rendered.map(({ name, buffer }) => {
    const samples = buffer.getChannelData(0);
    const most = (size) => samples.reduce((most, _, at) => Math.max(most, Math.abs(size(at)) || 0), 0);
    return {
      name,
      peak: most((at) => samples[at]),
      seconds: buffer.duration,
      edge: Math.max(Math.abs(samples[0]), Math.abs(samples.at(-1))),
      bend: most((at) => samples[at - 1] - 2 * samples[at] + samples[at + 1]),
    };
  });
}

/** Notes the name of every effect that the game starts, which its samples give away, and its audio context. */
function eavesdrop() {
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = [];
  window.startTimes = {};
  AudioBufferSourceNode.prototype.start = function (time) {
    const played = this.buffer.getChannelData(0);
    const isSame = ({ buffer }) =>
      buffer.getChannelData(0).every((sample, at) => Math.abs(sample - played[at]) < 1e-4);
    const name = window.rendered.find(isSame)?.name;
    window.heard.push(name);
    window.startTimes[name] = performance.now() / 1000 + Math.max(0, time - this.context.currentTime);
    window.speaker = this.context;
    start.call(this, time);
  };
}

const wasHeard = (name) => window.heard.includes(name);

/** The game drops an effect that comes too soon after its like, and a test can be quicker than any player. */
function hasRested(name) {
  const rest = window.effects.EFFECTS[name].rest ?? 0;
  return performance.now() / 1000 > (window.startTimes[name] ?? 0) + rest + 0.1;
}

test("sound", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "greenwave-sound-"));
  const game = await start(t, { args: [LEVEL], profile });
  const forget = () => game.evaluate(() => window.heard.splice(0));
  const sounds = async (action, ...names) => {
    for (const name of names) await game.waitFor(hasRested, `"${name}" to have rested`, name);
    await forget();
    await action();
    for (const name of names) await game.waitFor(wasHeard, `the sound of "${name}"`, name);
  };
  await lend(game, "sound/effects", "sound/synth");

  await t.test("every effect is quiet, short and free of clicks", async () => {
    for (const effect of await game.evaluate(measureEffects)) {
      const { peak, seconds, edge, bend } = effect;
      assert.ok(peak > 0.05 && peak < 0.35, JSON.stringify(effect));
      assert.ok(seconds > 0.05 && seconds < 1.3, JSON.stringify(effect));
      assert.ok(edge < 0.001 && bend < 0.012, JSON.stringify(effect));
    }
  });

  await t.test("building sounds, and so does a refusal", async () => {
    await game.evaluate(eavesdrop);
    // There is no sound until the device is open.
    await until(() => game.key("r").then(() => game.evaluate(wasHeard, "pick")), "the first sound");
    const across = [
      [3, 0],
      [3, 12],
    ];
    await sounds(() => draw(game, across), "tick", "road", "connect");
    await sounds(() => clickCell(game, 1, 1), "refuse");
    await game.key("s");
    await sounds(() => clickCell(game, 3, 5), "sign");
    await sounds(() => clickCell(game, 3, 5, { button: "right" }), "erase");
    await sounds(() => game.key("ctrl+z"), "undo");
  });

  await t.test("a run starts, cars arrive and a loss honks, but the timeline is silent", async () => {
    await sounds(() => game.key("Space"), "start");
    await sounds(() => game.key("8"), "arrive", "lose");
    await forget();
    await game.key("Home");
    await shows(game, ".arrived", "0 of");
    await game.key("End");
    await shows(game, ".banner", "Level failed");
    assert.deepEqual(await forget(), []);
    await game.key("Escape");
  });

  await t.test("a vehicle slides and parks, a win chimes, and the editor's tools sound", async () => {
    await game.clickText("Editor");
    await game.clickText("New parking lot");
    await shows(game, ".editor-verdict", "Not ready");
    await sounds(
      () =>
        draw(game, [
          [2, 0],
          [2, 1],
        ]),
      "tick",
      "park",
    );
    await game.clickText("Play-test");
    await shows(game, ".lot-moves", "0 moves");
    await sounds(
      () =>
        draw(game, [
          [2, 0],
          [2, 6],
        ]),
      "pick",
      "slide",
      "park",
      "win",
    );
    await game.clickText("Back to the editor");
    await game.clickText("Close the editor");
    await hasLeft(game, "$5,900");
  });

  await t.test("a win with stars rings them", async () => {
    await game.clickText("Levels");
    await game.clickText("First Street");
    await hasLeft(game, "$12,000");
    await draw(game, [
      [3, 0],
      [3, 9],
    ]);
    const run = () => game.clickText("Simulate").then(() => game.clickText("Skip to result"));
    await sounds(run, "win", "star");
    await game.key("Escape");
  });

  await t.test("the device is put to sleep in silence, and woken by the next sound", async () => {
    await game.waitFor(() => window.speaker.state === "suspended", "the context to be suspended");
    await game.key("r");
    await game.waitFor(() => window.speaker.state === "running", "the context to run");
  });

  await t.test("the slider plays a sample, mute silences everything, and both are remembered", async () => {
    await game.clickText("Settings");
    await sounds(() => game.click('[aria-label="Volume"]'), "sign");
    await game.clickText("Done");
    await game.clickText("Mute");
    await forget();
    await clickCell(game, 2, 3);
    await hasLeft(game, "$3,000");
    assert.deepEqual(await forget(), []);
    await game.close();

    // With no GStreamer plugins, WebKitGTK has no sound at all.
    const env = {
      GST_PLUGIN_SYSTEM_PATH_1_0: join(profile, "nothing"),
      GST_REGISTRY_1_0: join(profile, "plugins.bin"),
    };
    const deaf = await start(t, { args: [LEVEL], profile, env });
    await deaf.clickText("Unmute");
    await deaf.clickText("Settings");
    await shows(deaf, ".sound-controls", "50%");
    await deaf.clickText("Done");
    await clickCell(deaf, 5, 2);
    await hasLeft(deaf, "$4,900");
    assert.equal(await deaf.evaluate(() => document.querySelector("dialog, .toast")), null);
    await deaf.close();
  });
  await rm(profile, { recursive: true });
});
