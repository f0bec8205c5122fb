// A running game, worked as a player works it: with the real mouse and keyboard.
// Points are `{ x, y }` in the page's CSS pixels, and may lie outside the window.

import { setTimeout as sleep } from "node:timers/promises";
import * as page from "./page.mjs";
import { until } from "./support.mjs";

const BUTTONS = { left: 1, middle: 2, right: 3 };
const EVENT_TIMEOUT_MS = 3000;

/** X's names for the keys that the web calls something else. */
const KEYS = {
  ...{ Enter: "Return", Backspace: "BackSpace", Space: "space", " ": "space", Control: "ctrl" },
  ...{ ArrowUp: "Up", ArrowDown: "Down", ArrowLeft: "Left", ArrowRight: "Right" },
  ...{ PageUp: "Prior", PageDown: "Next", "+": "plus", "-": "minus", "=": "equal", "?": "question" },
  ...{ ".": "period", ",": "comma", "/": "slash", "[": "bracketleft", "]": "bracketright" },
};

export class Game {
  #display;
  #driver;
  #window;
  #scale;
  #pointer;

  constructor({ display, driver, window, scale, profile, binary, env }) {
    this.#display = display;
    this.#driver = driver;
    this.#window = window;
    this.#scale = scale;
    /** The folder that holds the game's settings and saves. */
    this.profile = profile;
    /** What it takes to start another program on the same desktop. */
    Object.assign(this, { binary, env });
    /** The process group of the game and its driver. */
    this.group = driver.group;
  }

  /** Runs `fn` in the page. Its arguments and its result travel as JSON, and a promise is awaited. */
  evaluate(fn, ...args) {
    return this.#driver.evaluate(fn, ...args);
  }

  /** Runs `fn(...args)` in the page until it returns something truthy, and returns that. */
  waitFor(fn, description = String(fn), ...args) {
    return until(() => this.evaluate(fn, ...args), description);
  }

  /** The text of the first visible match, once there is one. */
  async text(selector) {
    return (await this.waitFor(page.visibleText, `${selector} to show`, selector)).text;
  }

  async click(selector) {
    await this.clickAt(await this.waitFor(page.findControl, `${selector} to be clickable`, selector, null));
  }

  /** Clicks the control with this text or aria-label. */
  async clickText(label) {
    await this.clickAt(
      await this.waitFor(page.findControl, `a control called "${label}"`, page.CONTROLS, label),
    );
  }

  async clickAt(point, { button = "left" } = {}) {
    await this.moveTo(point);
    await this.#input(["pointerup", "mouseup"], "click", "--delay", 0, BUTTONS[button]);
  }

  /** Jumps to `point` in one step, as a very fast hand would. */
  async moveTo(point) {
    const [x, y] = ["x", "y"].map((axis) => Math.round(this.#window[axis] + point[axis] * this.#scale));
    if (Number.isNaN(x + y)) throw new TypeError(`${JSON.stringify(point)} is not a point`);
    if (this.#pointer?.x === x && this.#pointer.y === y) return;
    this.#pointer = { x, y };
    await this.#input(["pointermove", "mouseout"], "mousemove", "--", x, y);
  }

  press({ button = "left" } = {}) {
    return this.#input(["pointerdown", "mousedown"], "mousedown", BUTTONS[button]);
  }

  release({ button = "left" } = {}) {
    return this.#input(["pointerup", "mouseup"], "mouseup", BUTTONS[button]);
  }

  /** Presses at the first point, jumps through the others, and lets go at the last. */
  async drag([first, ...others], options) {
    await this.moveTo(first);
    await this.press(options);
    for (const point of others) await this.moveTo(point);
    await this.release(options);
  }

  /** Turns the wheel a notch for each 100 of `dy`, and at least one. Positive is down. */
  async wheel(point, dy) {
    await this.moveTo(point);
    for (let left = Math.max(1, Math.round(Math.abs(dy) / 100)); left > 0; left--) {
      await this.#input(["wheel"], "click", "--delay", 0, dy > 0 ? 5 : 4);
    }
  }

  /** Presses a key or a chord, such as `Escape`, `ArrowLeft` or `ctrl+shift+z`. */
  key(chord) {
    const keys = chord.split(/\+(?=.)/).map((key) => KEYS[key] ?? key);
    return this.#input(["keyup"], "key", keys.join("+"));
  }

  /** Holds a key down while `during` runs. */
  async hold(key, during) {
    await this.#input(["keydown"], "keydown", KEYS[key] ?? key);
    await during();
    await this.#input(["keyup"], "keyup", KEYS[key] ?? key);
  }

  /** Types into whatever has the focus. */
  type(text) {
    return this.#input(["keyup"], "type", "--", text);
  }

  /** Waits for the native dialog whose title holds `title`. */
  async dialog(title) {
    const pattern = title.replace(/[^\p{L}\p{N} ]/gu, ".");
    const find = async () => (await this.#display.windows(pattern)).find(({ id }) => id !== this.#window.id);
    const { id } = await until(find, `a dialog called "${title}"`);
    return { id, isClosed: async () => (await find())?.id !== id };
  }

  /** Gives `path` to a native open or save dialog. */
  chooseFile(title, path) {
    return this.#closeDialog(title, async (xdotool) => {
      await xdotool("key", "ctrl+l", "ctrl+a");
      await xdotool("type", "--", path);
      await xdotool("sleep", 0.7, "key", "Return");
    });
  }

  /** Answers a native question with a chord, as X names it. */
  answer(title, chord) {
    return this.#closeDialog(title, (xdotool) => xdotool("key", chord));
  }

  /** Pushes a native dialog aside, and clicks the window behind it. The page may not hear of that. */
  async clickBehind(title, { x, y }) {
    const [{ id }, { xdotool }] = [await this.dialog(title), this.#display];
    this.#pointer = { x: Math.round(x * this.#scale), y: Math.round(y * this.#scale) };
    await xdotool("windowmove", "--sync", id, this.#pointer.x + 50, this.#pointer.y + 50);
    await xdotool("mousemove", this.#pointer.x, this.#pointer.y, "click", 1);
  }

  /** Does what the window's close button does. */
  askToClose() {
    return this.#display.askToClose(this.#window.id);
  }

  /** Sets the window's size, in CSS pixels. */
  async resize(width, height) {
    const size = { width: width * this.#scale, height: height * this.#scale };
    await this.#display.xdotool("windowsize", this.#window.id, size.width, size.height);
    await this.waitFor((w, h) => innerWidth === w && innerHeight === h, "the new size", width, height);
    Object.assign(this.#window, size);
  }

  /** What the screen shows of the window, native dialogs included. It is saved as a PNG if `path` is given. */
  async screenshot(path) {
    await this.evaluate(page.nextFrames);
    await sleep(150); // A frame that the page has drawn is still on its way to the screen.
    const picture = await this.#display.capture(this.#window);
    if (path) await picture.save(path);
    return picture;
  }

  /** `[red, green, blue]` at a point. For many points, take one `screenshot()` and ask its `pixel`. */
  async pixel({ x, y }) {
    return (await this.screenshot()).pixel({ x: x * this.#scale, y: y * this.#scale });
  }

  /** What the game has written to standard output and standard error. */
  log() {
    return this.#driver.log();
  }

  async close() {
    await this.#driver.stop();
    await this.#display.stop();
  }

  async #closeDialog(title, sendKeys) {
    const [{ id, isClosed }, { xdotool }] = [await this.dialog(title), this.#display];
    // GTK drops keys until the dialog is ready, and Return until it has looked a path up. Neither shows.
    await until(async () => {
      if (await isClosed()) return true;
      await xdotool("windowfocus", "--sync", id, "sleep", 0.3);
      await sendKeys(xdotool);
      return until(isClosed, "the dialog to close", 5000);
    }, `"${title}" to take its answer`);
    await xdotool("windowfocus", "--sync", this.#window.id);
  }

  /** Sends input through X, and returns once the page has had it. */
  async #input(eventTypes, ...command) {
    await this.evaluate(page.expectEvent, eventTypes);
    await this.#display.xdotool(...command);
    await this.evaluate(page.awaitEvent, EVENT_TIMEOUT_MS);
  }
}
