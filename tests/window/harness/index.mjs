// Starts the real game on a display of its own, for tests.
//
//   const game = await launch({ args: [level] });
//   t.after(() => game.close());
//   await game.clickText("Simulate");

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { startDisplay } from "./display.mjs";
import { startDriver } from "./driver.mjs";
import { Game } from "./game.mjs";
import { turnMusicOff } from "./music.mjs";
import { until } from "./support.mjs";

export { until };

/** The repository's top folder. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const XDG_FOLDERS = ["CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "STATE_HOME"];

/** `$GREENWAVE_BIN`, or else the debug build. */
export function gameBinary() {
  if (process.env.GREENWAVE_BIN) return resolve(process.env.GREENWAVE_BIN);
  const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], { cwd: ROOT });
  return join(JSON.parse(metadata).target_directory, "debug", "greenwave");
}

/** The caller's environment, cut off from the desktop and the saves of whoever runs the tests. */
export function environment(display, profile, runtime) {
  const { WAYLAND_DISPLAY, DBUS_SESSION_BUS_ADDRESS, GDK_SCALE, GDK_DPI_SCALE, ...inherited } = process.env;
  return {
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    ...inherited,
    ...Object.fromEntries(XDG_FOLDERS.map((name) => [`XDG_${name}`, join(profile, name.toLowerCase())])),
    XDG_RUNTIME_DIR: runtime,
    DISPLAY: display.name,
    GDK_BACKEND: "x11",
    LANGUAGE: "en",
    GSETTINGS_BACKEND: "memory",
    GTK_USE_PORTAL: "0",
    // Sound goes to a sink that discards it, and never to the speakers.
    GST_PLUGIN_FEATURE_RANK: "fakeaudiosink:MAX,pulsesink:0,pipewiresink:0,alsasink:0,openalsink:0",
    // GStreamer takes seconds to list its plugins, so all games share the list.
    GST_REGISTRY_1_0: join(ROOT, "ui/node_modules/.cache/gstreamer.bin"),
    NO_AT_BRIDGE: "1",
    TAURI_WEBVIEW_AUTOMATION: "true",
  };
}

/** A display of its own, and the environment for a program on it. The options are those of {@link launch}. */
export async function startDesktop({ env = {}, profile, screen, music } = {}) {
  const scratch = await mkdtemp(join(tmpdir(), "greenwave-window-"));
  const runtime = join(scratch, "run");
  await mkdir(runtime, { mode: 0o700 });
  profile = resolve(profile ?? join(scratch, "profile"));
  if (!music) await turnMusicOff(join(profile, "data_home", "games.greenwave.Greenwave", "saves"));

  const zoom = Number(env.GDK_SCALE ?? 1);
  const { width, height } = screen ?? { width: 1440, height: 900 };
  const display = await startDisplay({ width: width * zoom, height: height * zoom }, scratch);
  return { display, profile, env: { ...environment(display, profile, runtime), ...env } };
}

/**
 * Returns a {@link Game} once its page has loaded.
 *
 * @param args the game's arguments
 * @param env variables on top of the caller's own, such as `GDK_SCALE: "2"` for a HiDPI screen
 * @param binary by default `$GREENWAVE_BIN`, or else the debug build
 * @param profile a folder for settings and saves that outlasts this game; by default a fresh one that doesn't
 * @param screen its size in CSS pixels; the default leaves room to the right of the window and below it
 * @param music leaves the music as the profile has it; by default it is turned off
 */
export async function launch({ args = [], env = {}, cwd, binary, profile, screen, music } = {}) {
  binary = resolve(binary ?? gameBinary());
  if (!existsSync(binary)) throw new Error(`there is no ${binary}: run "cargo build -p greenwave"`);
  const desktop = await startDesktop({ env, profile, screen, music });
  const { display } = desktop;
  ({ env, profile } = desktop);
  let driver;
  try {
    driver = await startDriver({ binary, args, cwd, env });
    const isLoaded = () => location.href !== "about:blank" && document.readyState === "complete";
    await until(() => driver.evaluate(isLoaded), "the page to load");
    const { id } = await until(async () => (await display.windows("Greenwave"))[0], "the window");
    await display.xdotool("windowmove", id, 0, 0, "windowfocus", "--sync", id);
    const [window] = await display.windows("Greenwave");
    const scale = await driver.evaluate(() => devicePixelRatio);
    return new Game({ display, driver, window, scale, profile, binary, env });
  } catch (error) {
    await driver?.stop();
    await display.stop();
    throw error;
  }
}
