// WebKitWebDriver, which starts the game and runs scripts in its page.

import { once } from "node:events";
import { createServer } from "node:net";
import { PATIENCE_MS, startGuarded, until } from "./support.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startDriver({ binary, args, env, cwd }) {
  const port = await freePort();
  const driver = startGuarded(["WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], { env, cwd });
  const log = () => driver.stdout + driver.stderr;

  async function call(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(2 * PATIENCE_MS),
    });
    const { value } = await response.json();
    if (response.ok) return value;
    const fatal = value.error === "invalid session id"; // The game has ended: there is no use in waiting.
    throw Object.assign(new Error(`${value.error}: ${value.message}${fatal ? `\n${log()}` : ""}`), { fatal });
  }

  let session;
  try {
    await until(() => call("/status"), "WebKitWebDriver");
    const alwaysMatch = { "webkitgtk:browserOptions": { binary, args }, timeouts: { script: PATIENCE_MS } };
    session = (await call("/session", { capabilities: { alwaysMatch } })).sessionId;
  } catch (cause) {
    await driver.stop();
    throw new Error(`${binary} did not start\n${log()}`, { cause });
  }

  const evaluate = (fn, ...args) =>
    call(`/session/${session}/execute/sync`, { script: `return (${fn})(...arguments)`, args });

  return { evaluate, log, group: driver.group, stop: driver.stop };
}
