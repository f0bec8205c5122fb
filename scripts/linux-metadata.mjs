// What Linux packages say about the game: its releases, for software centres and for Debian, and the C library it needs.

import { readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const RELEASES = "src-tauri/linux/releases.json";
const read = (file) => readFileSync(join(root, file), "utf8");

/** Debian insists on an address. The project has none, and no mail can reach one that ends in `.invalid`. */
export const MAINTAINER = "The Greenwave developers <nobody@greenwave.invalid>";

export const gameVersion = () => /^version = "(.*)"/m.exec(read("Cargo.toml"))[1];

/** This release and those before it, the newest first. */
function releasesUpTo(version) {
  const releases = JSON.parse(read(RELEASES));
  const index = releases.findIndex((release) => release.version === version);
  if (index < 0) throw new Error(`${RELEASES} has no entry for version ${version}`);
  return releases.slice(index);
}

/** AppStream's description of the game. */
export function metainfo(version) {
  const item = (text) => `<li>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</li>`;
  const releases = releasesUpTo(version).flatMap(({ version, date, changes }) => [
    `    <release version="${version}" date="${date}">`,
    `      <description><ul>${changes.map(item).join("")}</ul></description>`,
    "    </release>",
  ]);
  const list = ["<releases>", ...releases, "  </releases>"].join("\n");
  return read("src-tauri/linux/metainfo.xml").replace(/<!--.*-->\s*<releases\/>/, () => list);
}

export function debianChangelog(version) {
  const entries = releasesUpTo(version).map(({ version, date, changes }) => [
    `greenwave (${version}) unstable; urgency=medium\n`,
    ...changes.map((text) => `  * ${text}`),
    `\n -- ${MAINTAINER}  ${new Date(date).toUTCString().replace("GMT", "+0000")}\n`,
  ]);
  return entries.flat().join("\n");
}

/** The oldest glibc that can run these programs. Each names the versions of the functions that it calls. */
export function neededGlibc(programs) {
  const names = programs.flatMap((file) => [...readFileSync(file, "latin1").matchAll(/\0GLIBC_2\.(\d+)/g)]);
  return `2.${Math.max(...names.map(([, minor]) => Number(minor)))}`;
}
