import { basename, join } from "node:path";
import { build } from "../../ui/node_modules/vite/dist/node/index.js";
import { ROOT } from "./harness/index.mjs";

/** Gives the page modules of its kit, such as `sound/synth`, as globals, since its own bundle exports nothing. */
export async function lend(game, ...paths) {
  for (const path of paths) {
    const name = basename(path);
    const lib = { entry: join(ROOT, "ui/src/kit", `${path}.ts`), name, formats: ["iife"] };
    const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
    await game.evaluate(`() => { ${output[0].code}; window.${name} = ${name}; }`);
  }
}
