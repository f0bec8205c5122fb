// The third-party notices that go into the packages. The page must have been built.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { notices } from "../../scripts/notices.mjs";

const root = join(import.meta.dirname, "../..");
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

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
    ["Country boundaries", "OpenStreetMap contributors"],
    ["ttf-parser", "Permission is hereby granted"],
  ]) {
    assert.ok(about(name).includes(words), `the notice of ${name} lacks "${words}"`);
  }
  assert.deepEqual(["tauri-build", "proptest", "vite"].filter(about), []);
});

for (const [system, host, commandLine, ownLibrary] of [
  ["windows", "x86_64-pc-windows-msvc", "greenwave-cli.exe", "Microsoft's WebView2"],
  ["macos", "aarch64-apple-darwin", "greenwave-cli", "objc2-web-kit"],
]) {
  test(`the package for ${system} is given the notices of that system's libraries`, (t) => {
    const release = mkdtempSync(join(tmpdir(), "greenwave-release-"));
    t.after(() => rmSync(release, { recursive: true }));
    writeFileSync(join(release, commandLine), "");
    execFileSync(process.execPath, [join(root, "scripts/package-extras.mjs"), release, host]);
    const [[file, name]] = Object.entries(readJson(release, "extras/tauri.conf.json").bundle.resources);
    assert.equal(name, "THIRD-PARTY-NOTICES.txt");
    const text = readFileSync(file, "utf8");
    assert.deepEqual(
      [ownLibrary, "webkit2gtk"].filter((it) => text.includes(`\n${it} `)),
      [ownLibrary],
    );
    const { resources } = readJson(root, `src-tauri/tauri.${system}.conf.json`).bundle;
    assert.ok(!Array.isArray(resources), "Tauri merges two tables, but would replace a list");
  });
}
