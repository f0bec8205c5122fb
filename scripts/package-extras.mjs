// For scripts/package: gathers what the packages hold besides the game, and lists it for Tauri's bundler.
// These paths depend on cargo's target folder, so they can't stand in src-tauri/tauri.conf.json.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { notices } from "./notices.mjs";

const [release, host] = process.argv.slice(2);
const extras = join(release, "extras");
mkdirSync(extras, { recursive: true });

/** The bundler wants the host in a second program's name, and installs it beside the game without. */
function commandLine() {
  const ending = process.platform === "win32" ? ".exe" : "";
  copyFileSync(join(release, `greenwave-cli${ending}`), join(extras, `greenwave-cli-${host}${ending}`));
  return join(extras, "greenwave-cli");
}

/** Man pages and completions, as the programs print them. Distributions differ in where zsh looks. */
function manuals(zshFolder) {
  const files = {};
  for (const [program, section, dashes] of [
    ["greenwave", 6, "--"],
    ["greenwave-cli", 1, ""],
  ]) {
    const print = (what, ...values) => execFileSync(join(release, program), [dashes + what, ...values]);
    const contents = {
      [`man/man${section}/${program}.${section}.gz`]: gzipSync(print("man"), { level: 9 }),
      [`bash-completion/completions/${program}`]: print("completions", "bash"),
      [`zsh/${zshFolder}/_${program}`]: print("completions", "zsh"),
      [`fish/vendor_completions.d/${program}.fish`]: print("completions", "fish"),
    };
    for (const [place, bytes] of Object.entries(contents)) {
      const file = join(extras, basename(place));
      writeFileSync(file, bytes);
      files[`/usr/share/${place}`] = file;
    }
  }
  return files;
}

const NOTICES = "THIRD-PARTY-NOTICES.txt";
const noticesFile = join(extras, NOTICES);
writeFileSync(noticesFile, notices(host));

function linuxPackage(zshFolder, licenceFolder) {
  const place = `/usr/share/${licenceFolder}/greenwave/${NOTICES}`;
  return { files: { ...manuals(zshFolder), [place]: noticesFile } };
}

const bundle = { externalBin: [commandLine()] };
if (process.platform === "linux") {
  bundle.linux = {
    deb: linuxPackage("vendor-completions", "doc"),
    rpm: linuxPackage("site-functions", "licenses"),
  };
} else {
  bundle.resources = { [noticesFile]: NOTICES };
}
writeFileSync(join(extras, "tauri.conf.json"), JSON.stringify({ bundle }));
