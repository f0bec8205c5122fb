// Runs the page in Chromium against the real rules, through the loopback host in src-tauri/crates/app/examples.
// The game that it returns works with the helpers of ../window/playing.mjs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT, until } from "../window/harness/index.mjs";
import { turnMusicOff } from "../window/harness/music.mjs";
import { CONTROLS, findControl, reachBoard, visibleText } from "../window/harness/page.mjs";
import { startGuarded } from "../window/harness/support.mjs";
import { installBridge } from "./bridge.mjs";

const { chromium } = createRequire(join(ROOT, "ui/package.json"))("playwright-core");

/** `$GREENWAVE_LOOPBACK`, or else the debug build. */
function hostBinary() {
  if (process.env.GREENWAVE_LOOPBACK) return resolve(process.env.GREENWAVE_LOOPBACK);
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { cwd: ROOT });
  return join(JSON.parse(metadata).target_directory, "debug", "examples", "loopback");
}

function browserBinary() {
  const found = execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  return String(found).trim();
}

/** Starts the host with a fresh save folder, and stops it when the test ends. */
export async function startHost(t, args = []) {
  const binary = hostBinary();
  assert.ok(
    existsSync(binary),
    `there is no ${binary}: run "cargo build -p greenwave-app --example loopback"`,
  );
  const scratch = await mkdtemp(join(tmpdir(), "greenwave-chromium-"));
  await turnMusicOff(join(scratch, "saves"));
  const host = startGuarded([binary, join(ROOT, "ui/dist"), join(scratch, "saves"), ...args], { scratch });
  t.after(host.stop);
  const [address] = await until(() => host.stdout.match(/^http:\S+(?=\n)/), "the host's address");
  return { address, log: () => host.stderr };
}

/** Starts the game and goes past the title to a board. `args` may name a level. */
export async function start(t, { args } = {}) {
  const browser = await chromium.launch({ executablePath: browserBinary() });
  t.after(() => browser.close());
  const host = await startHost(t, args);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
  await page.addInitScript(installBridge);
  await page.goto(host.address);
  const game = new Game(page, host);
  await game.waitFor(reachBoard, "a board");
  return game;
}

/** The part of the window tests' `Game` that needs no desktop. */
class Game {
  #page;
  #host;

  constructor(page, host) {
    this.#page = page;
    this.#host = host;
  }

  evaluate(fn, ...args) {
    return this.#page.evaluate(`(${fn})(...${JSON.stringify(args)})`);
  }

  waitFor(fn, description = String(fn), ...args) {
    return until(() => this.evaluate(fn, ...args), description);
  }

  async text(selector) {
    return (await this.waitFor(visibleText, `${selector} to show`, selector)).text;
  }

  async click(selector) {
    await this.clickAt(await this.waitFor(findControl, `${selector} to be clickable`, selector, null));
  }

  async clickText(label) {
    await this.clickAt(await this.waitFor(findControl, `a control called "${label}"`, CONTROLS, label));
  }

  clickAt({ x, y }, options) {
    return this.#page.mouse.click(x, y, options);
  }

  async drag([first, ...others], options) {
    const { mouse } = this.#page;
    await mouse.move(first.x, first.y);
    await mouse.down(options);
    for (const { x, y } of others) await mouse.move(x, y);
    await mouse.up(options);
  }

  moveTo({ x, y }) {
    return this.#page.mouse.move(x, y);
  }

  /** A key or a chord as Playwright names it, such as "Control+c". */
  key(chord) {
    return this.#page.keyboard.press(chord);
  }

  async hold(key, during) {
    await this.#page.keyboard.down(key);
    await during();
    await this.#page.keyboard.up(key);
  }

  /** Says what the next file dialog will be given. */
  async willChoose(path) {
    await fetch(`${this.#host.address}/choose`, { method: "POST", body: path });
  }

  reload() {
    return this.#page.reload();
  }

  screenshot(path) {
    return this.#page.screenshot({ path });
  }

  /** The warnings and errors so far, of the page and of the commands. */
  log() {
    return this.#host.log();
  }
}
