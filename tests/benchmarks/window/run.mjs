// The window's benchmark. `scripts/benchmark-window` builds what it needs, and names that in the environment.

import { cpus, loadavg } from "node:os";
import { campaign, town } from "./frame-rate.mjs";
import { handling } from "./handling.mjs";
import { idle } from "./idle.mjs";
import { live } from "./live.mjs";
import { leaks, memory } from "./memory.mjs";
import { start } from "./start.mjs";

/** Each gives a table: its `heading`, and `rows` of `cells`. A row that has a target says if it `isMet`. */
const PARTS = { start, campaign, town, handling, live, idle, memory, leaks };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part called "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const line = (cells) => `| ${cells.join(" | ")} |`;

console.log(`${cpus().length} cores of ${cpus()[0].model}, with a load of ${loadavg()[0]} at the start`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const { heading, rows } = await PARTS[name]();
  console.log(`\n${line(heading)}\n|${"---|".repeat(heading.length)}`);
  for (const { cells, isMet = true } of rows) {
    console.log(line(cells) + (isMet ? "" : " MISSED"));
    if (!isMet) process.exitCode = 1;
  }
}
