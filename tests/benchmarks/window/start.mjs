// The time from starting a program to seeing its first frame, which in the game has the title's town.
// No driver takes part: the screen is watched.

import { closeSync, openSync, readSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startDesktop } from "../../window/harness/index.mjs";
import { PATIENCE_MS, startGuarded } from "../../window/harness/support.mjs";
import { median, whole } from "./figures.mjs";
import { ENV } from "./scenes.mjs";

const TARGET = 1.3;
const LAUNCHES = 9;
const SCREEN = { width: 1280, height: 800 };
/** A line of pixels across the town, clear of the title's buttons and of the traffic. */
const PROBE = { x: 430, y: 380, length: 200 };
/** The frame has come when this share of the line looks as it will in the end. */
const LIKENESS = 0.8;
/** By this time, the first launch is taken to show what it will in the end. */
const SETTLING_MS = 6000;

/** Reads only the probe from Xvfb's frame buffer, which is cheap enough to do all the time. */
function readProbe({ frameBuffer }) {
  const file = openSync(frameBuffer);
  const [header, pixels] = [Buffer.alloc(80), new Uint32Array(PROBE.length)];
  readSync(file, header);
  const field = (index) => header.readUInt32BE(4 * index);
  readSync(file, pixels, { position: field(0) + 12 * field(19) + PROBE.y * field(12) + 4 * PROBE.x });
  closeSync(file);
  return pixels.map((pixel) => pixel & 0xffffff);
}

function isAlike(a, b) {
  return a.filter((pixel, index) => pixel === b[index]).length >= LIKENESS * PROBE.length;
}

/** The empty window is blue there, and the town has many colours. This tells both from a blank page. */
function isDrawn(pixels) {
  const isBlue = pixels.every((pixel) => (pixel & 0xff) > (pixel >> 16) + 15);
  return isBlue || new Set(pixels).size > 3;
}

async function running({ env }, binary, work) {
  const program = startGuarded([binary], { env });
  return work(program).finally(program.stop);
}

/** Launches a program once, which also warms the disk cache. Returns a function that times another launch. */
async function learn(desktop, binary) {
  const drawn = await running(desktop, binary, async (program) => {
    await sleep(SETTLING_MS);
    const pixels = readProbe(desktop.display);
    if (!isDrawn(pixels)) throw new Error(`${binary} has drawn nothing\n${program.stderr}`);
    return pixels;
  });
  return () => {
    if (isAlike(readProbe(desktop.display), drawn)) throw new Error("the last window is still on the screen");
    const began = performance.now();
    return running(desktop, binary, async (program) => {
      while (!isAlike(readProbe(desktop.display), drawn)) {
        if (performance.now() - began > PATIENCE_MS) throw new Error(`no frame came\n${program.stderr}`);
        await sleep(4);
      }
      return performance.now() - began;
    });
  };
}

export async function start() {
  const desktop = await startDesktop({ env: ENV, screen: SCREEN });
  try {
    const timeEmpty = await learn(desktop, process.env.EMPTY_WINDOW);
    const timeGame = await learn(desktop, process.env.GREENWAVE_BIN);
    const [empties, games] = [[], []];
    while (games.length < LAUNCHES) {
      empties.push(await timeEmpty());
      games.push(await timeGame());
    }
    const ratio = median(games) / median(empties);
    const figures = (times) => [median(times), Math.min(...times)].map((time) => `${whole(time)} ms`);
    return {
      heading: ["The first frame", `Median of ${LAUNCHES}`, "Quickest", "Of the empty window's", "Target"],
      rows: [
        { cells: ["The empty window", ...figures(empties), "", ""] },
        {
          cells: ["Greenwave", ...figures(games), `${ratio.toFixed(2)}×`, `${TARGET}×`],
          isMet: ratio <= TARGET,
        },
      ],
    };
  } finally {
    await desktop.display.stop();
  }
}
