// A private X display: its input goes through xdotool, and its pixels come straight from the frame buffer.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { requestClose } from "./close-request.mjs";
import { Picture } from "./picture.mjs";
import { PATIENCE_MS, startGuarded, until } from "./support.mjs";

/** Starts Xvfb on a free display. It keeps its files in `scratch`, and removes that folder when it stops. */
export async function startDisplay({ width, height }, scratch) {
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-dpi", "96", "-fbdir", scratch];
  const server = startGuarded(["Xvfb", ...options, "-screen", "0", `${width}x${height}x24`], { scratch });
  const [, number] = await until(() => /^(\d+)\n/.exec(server.stdout), "Xvfb").catch(async (error) => {
    await server.stop();
    throw new Error(`${error.message}\n${server.stderr}`);
  });
  const name = `:${number}`;

  async function xdotool(...words) {
    const options = { env: { ...process.env, DISPLAY: name }, timeout: PATIENCE_MS };
    return (await promisify(execFile)("xdotool", words.map(String), options)).stdout;
  }

  /** The visible windows whose titles match `pattern`, each with its id and its box. */
  async function windows(pattern) {
    const ids = await xdotool("search", "--onlyvisible", "--name", pattern).catch((error) => {
      if (error.code === 1) return "";
      throw error;
    });
    const describe = async (id) => {
      const geometry = await xdotool("getwindowgeometry", "--shell", id);
      const field = (key) => Number(new RegExp(`^${key}=(.*)`, "m").exec(geometry)[1]);
      return { id, x: field("X"), y: field("Y"), width: field("WIDTH"), height: field("HEIGHT") };
    };
    return Promise.all(ids.split("\n").filter(Boolean).map(describe));
  }

  const frameBuffer = join(scratch, "Xvfb_screen0");

  async function capture(box) {
    return Picture.fromXwd(await readFile(frameBuffer), box);
  }

  const askToClose = (id) => requestClose(number, Number(id));

  return { name, xdotool, windows, askToClose, frameBuffer, capture, stop: server.stop };
}
