// The game as a native Wayland client, under a sway of its own that has no screen. Sway refuses to run as root.

import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startDriver } from "../../window/harness/driver.mjs";
import { Game } from "../../window/harness/game.mjs";
import { environment, gameBinary } from "../../window/harness/index.mjs";
import { reachBoard } from "../../window/harness/page.mjs";
import { PATIENCE_MS, startGuarded, until } from "../../window/harness/support.mjs";
import { plugInPointer } from "./pointer.mjs";

const SCREEN = { width: 1920, height: 1200 };

/** Otherwise sway tiles them. */
const FREE_WINDOWS = 'for_window [title=".*"] floating enable';

const configuration = (scale, layout) => `
xwayland disable
swaybg_command -
output HEADLESS-1 resolution ${SCREEN.width}x${SCREEN.height} scale ${scale} position 0 0
default_border none
default_floating_border none
${layout}
`;

const windowsIn = (node) => (node.pid ? [node] : [...node.nodes, ...node.floating_nodes].flatMap(windowsIn));

/** Starts sway for the length of the test `t`. */
export async function startSway(t, scale, layout = FREE_WINDOWS) {
  const scratch = await mkdtemp(join(tmpdir(), "greenwave-wayland-"));
  const [runtime, profile, config] = ["run", "profile", "config"].map((name) => join(scratch, name));
  await mkdir(runtime, { mode: 0o700 });
  await writeFile(config, configuration(scale, layout));
  const { DISPLAY, SWAYSOCK, I3SOCK, ...env } = {
    ...environment({}, profile, runtime),
    GDK_BACKEND: "wayland",
  };
  const headless = { WLR_BACKENDS: "headless", WLR_RENDERER: "pixman", WLR_LIBINPUT_NO_DEVICES: "1" };
  const server = startGuarded(["sway", "--config", config], { env: { ...env, ...headless }, scratch });
  const stops = [server.stop];
  t.after(async () => {
    for (const stop of stops.reverse()) await stop();
  });

  async function socket(pattern) {
    const find = async () => (await readdir(runtime)).find((name) => pattern.test(name));
    const name = await until(find, "sway").catch((cause) => {
      throw new Error(`sway did not start\n${server.stderr}`, { cause });
    });
    return join(runtime, name);
  }
  env.WAYLAND_DISPLAY = await socket(/^wayland-\d+$/);
  env.SWAYSOCK = await socket(/^sway-ipc/);
  const pointer = await plugInPointer(env.WAYLAND_DISPLAY, {
    width: Math.round(SCREEN.width / scale),
    height: Math.round(SCREEN.height / scale),
  });
  stops.push(pointer.unplug);

  async function command(...words) {
    return JSON.parse((await promisify(execFile)("swaymsg", words, { env, timeout: PATIENCE_MS })).stdout);
  }
  const windows = async () => windowsIn(await command("--type", "get_tree"));

  /** `Game` asks for input in xdotool's words. Of those, only the pointer's and the left button's are known here. */
  function xdotool(action, ...words) {
    if (action === "mousemove") return pointer.moveTo(...words.slice(-2));
    const steps = { mousedown: ["press"], mouseup: ["release"], click: ["press", "release"] }[action];
    if (!steps || words.at(-1) !== 1) throw new Error(`there is no "${action} ${words}" under Wayland`);
    for (const step of steps) pointer[step]();
  }

  /** Starts the game, and goes past the title. Returns the `Game`, and its window as sway describes it. */
  async function play() {
    const driver = await startDriver({ binary: gameBinary(), args: [], env });
    stops.push(driver.stop);
    await until(() => driver.evaluate(reachBoard), "a board");
    const window = await until(async () => (await windows())[0], "the window");
    return {
      window,
      game: new Game({ display: { xdotool }, driver, window: window.rect, scale: 1, profile }),
    };
  }

  return { command, windows, play };
}
