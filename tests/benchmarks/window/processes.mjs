// What a window costs. It is several processes: the shell, and WebKit's for the page and for the network.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const TICKS_A_SECOND = Number(execFileSync("getconf", ["CLK_TCK"]));
/** The harness's own members of the game's process group. */
const HARNESS = ["sh", "WebKitWebDriver"];

function describe(id) {
  try {
    const [, name, rest] = /\((.*)\) (.*)/s.exec(readFileSync(`/proc/${id}/stat`, "utf8"));
    const fields = rest.split(" ").map(Number);
    return [{ id, name, group: fields[2], ticks: fields[11] + fields[12] }];
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes(error.code)) return []; // It has just ended.
    throw error;
  }
}

function processesOf(game) {
  const all = readdirSync("/proc").filter(Number).flatMap(describe);
  const own = all.filter(({ name, group }) => group === game.group && !HARNESS.includes(name));
  if (!own.some(({ name }) => name.startsWith("WebKitWebProc"))) throw new Error("the page has no process");
  return own;
}

/** Adds to what `work` returns the CPU seconds that the game used meanwhile, and the seconds that passed. */
export async function timed(game, work) {
  const cpu = () => processesOf(game).reduce((sum, { ticks }) => sum + ticks / TICKS_A_SECOND, 0);
  const [before, began] = [cpu(), performance.now()];
  const result = await work();
  return { ...result, seconds: (performance.now() - began) / 1000, cpu: cpu() - before };
}

/** The proportional set size in MiB: `all` of it, and the `data`, which leaves out mapped programs and fonts. */
export function memoryOf(game) {
  const reports = processesOf(game).map(({ id }) => readFileSync(`/proc/${id}/smaps_rollup`, "utf8"));
  const total = (key) =>
    reports.reduce((sum, report) => sum + new RegExp(`^${key}: +(\\d+)`, "m").exec(report)[1] / 1024, 0);
  return { all: total("Pss"), data: total("Pss_Anon") + total("Pss_Shmem") };
}
