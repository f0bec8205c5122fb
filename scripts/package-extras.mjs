// For scripts/bundle: gathers what the packages hold besides the game, and lists it for Tauri's bundler.
// These paths depend on cargo's target folder, so they can't stand in src-tauri/tauri.conf.json.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { debianChangelog, gameVersion, MAINTAINER, metainfo, neededGlibc } from "./linux-metadata.mjs";
import { notices } from "./notices.mjs";

const [release, host] = process.argv.slice(2);
const extras = join(release, "extras");
mkdirSync(extras, { recursive: true });

/** Writes a file for the packages, and returns its path. */
function extra(name, contents) {
  writeFileSync(join(extras, name), name.endsWith(".gz") ? gzipSync(contents, { level: 9 }) : contents);
  return join(extras, name);
}

/** The bundler wants the host in a second program's name, and installs it beside the game without. */
function commandLine() {
  const ending = host.includes("windows") ? ".exe" : "";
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
      [`man/man${section}/${program}.${section}.gz`]: print("man"),
      [`bash-completion/completions/${program}`]: print("completions", "bash"),
      [`zsh/${zshFolder}/_${program}`]: print("completions", "zsh"),
      [`fish/vendor_completions.d/${program}.fish`]: print("completions", "fish"),
    };
    for (const [place, bytes] of Object.entries(contents)) {
      files[`/usr/share/${place}`] = extra(basename(place), bytes);
    }
  }
  return files;
}

const NOTICES = "THIRD-PARTY-NOTICES.txt";
const noticesFile = extra(NOTICES, notices(host));

function linuxFiles(zshFolder, licenceFolder) {
  const METAINFO = "games.greenwave.Greenwave.metainfo.xml";
  return {
    ...manuals(zshFolder),
    [`/usr/share/${licenceFolder}/greenwave/${NOTICES}`]: noticesFile,
    [`/usr/share/metainfo/${METAINFO}`]: extra(METAINFO, metainfo(gameVersion())),
  };
}

function deb() {
  const changelog = extra("changelog.gz", debianChangelog(gameVersion()));
  const glibc = neededGlibc(["greenwave", "greenwave-cli"].map((program) => join(release, program)));
  return {
    depends: [`libc6 (>= ${glibc})`],
    files: { ...linuxFiles("vendor-completions", "doc"), "/usr/share/doc/greenwave/changelog.gz": changelog },
  };
}

const bundle = { externalBin: [commandLine()] };
if (host.includes("linux")) {
  bundle.publisher = MAINTAINER;
  bundle.linux = { deb: deb(), rpm: { files: linuxFiles("site-functions", "licenses") } };
} else {
  bundle.resources = { [noticesFile]: NOTICES };
}
extra("tauri.conf.json", JSON.stringify({ bundle }));
