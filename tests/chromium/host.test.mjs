// The loopback host answers its own page, and nobody else.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { test } from "node:test";
import { startHost } from "./harness.mjs";

test("the host is on 127.0.0.1, and refuses other sites and paths outside the page", async (t) => {
  const { address } = await startHost(t);
  assert.equal(new URL(address).hostname, "127.0.0.1");
  const status = async (path, headers) => {
    const [response] = await once(request(address, { path, headers }).end(), "response");
    return response.resume().statusCode;
  };
  assert.equal(await status("/command/renderer", { origin: address }), 200);
  assert.equal(await status("/command/renderer", { origin: "http://elsewhere.invalid" }), 403);
  assert.equal(await status("/command/renderer", { host: "elsewhere.invalid" }), 403);
  assert.equal(await status("/index.html"), 200);
  assert.equal(await status("/../package.json"), 404);
});
