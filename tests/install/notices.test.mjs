// The third-party notices that go into the packages. The page must have been built.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { notices } from "../../scripts/notices.mjs";

test("each library stands above its licence, and no build tool does", () => {
  const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
  const sections = notices(host).split(/^={79}$/m);
  const about = (name) => sections.filter((it) => it.split("\n\n")[0].includes(`\n${name} `)).join("");
  for (const [name, words] of [
    ["tiny-skia", "Google Inc."],
    ["encoding_rs", "WHATWG"],
    ["tao", "Apache License"],
    ["libmimalloc-sys", "Microsoft Corporation"],
    ["ts-rs", "Permission is hereby granted"],
    ["phaser", "Richard Davey"],
    ["eventemitter3", "Arnout Kazemier"],
    ["@fontsource-variable/nunito", "SIL OPEN FONT LICENSE"],
    ["Nunito Black", "SIL OPEN FONT LICENSE"],
    ["ttf-parser", "Permission is hereby granted"],
  ]) {
    assert.ok(about(name).includes(words), `the notice of ${name} lacks "${words}"`);
  }
  assert.deepEqual(["tauri-build", "proptest", "vite"].filter(about), []);
});
