// The licences of the libraries in the programs, as one text. Cargo knows the crates, and Vite has listed the page's
// packages while building it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const root = join(import.meta.dirname, "..");
const read = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();

/** At a crate's top, or beside code of others that is compiled with it. */
const LICENCE_FILE = /^((c_)?src\/(.+\/)?)?((un)?licen[cs]e|copying|copyright|notice)[^/]*(?<!\.rs|\.spdx)$/i;
const MIT_TERMS = read(join(root, "LICENSE")).replace(/^.*?(?=Permission is hereby granted)/s, "");
/** For the packages that are published without a copy of this licence, as Fluent is. */
const APACHE_TERMS = join(root, "ui/node_modules/@tauri-apps/api/LICENSE-APACHE-2.0");
const mitNotice = (authors) => `Copyright (c) ${authors}\n\n${MIT_TERMS}`;

function cargo(...words) {
  return execFileSync("cargo", [...words, "--locked"], { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Other people's crates that are linked into a program. Macros and build tools are not. */
function linkedCrates(host) {
  const tree = cargo(
    "tree",
    "--workspace",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    "--target",
    host,
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", host));
  return packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
}

function ownTexts({ manifest_path }) {
  const folder = dirname(manifest_path);
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
  const files = names.filter((name) => LICENCE_FILE.test(name)).map((name) => join(folder, name));
  return files.filter((file) => statSync(file).isFile()).map(read);
}

/** Some crates are published without the licence file of their repository. */
function crateTexts(crate, crates) {
  const relatives = crates.filter(({ repository }) => repository && repository === crate.repository);
  for (const source of [crate, ...relatives.filter(({ license }) => license === crate.license)]) {
    const texts = ownTexts(source);
    if (texts.length > 0) return texts;
  }
  if (!crate.license?.split(/ OR |\//).includes("MIT")) return [];
  return [mitNotice(crate.authors.join(", ") || `the authors of ${crate.name}`)];
}

/** Tauri's bundler adds this to Linux packages, ready built, so cargo knows nothing of it. */
const GSTREAMER_PLUGIN = {
  title: "Tauri's plugin for GStreamer, libgsttauriasset.so, with gstreamer-rs and gtk-rs (MIT)",
  texts: [
    mitNotice("Tauri Programme within The Commons Conservancy, and the authors of gstreamer-rs and gtk-rs"),
  ],
};

/** webview2-com-sys links this in, and comes without its licence. tiny-skia has the standard terms of the same one. */
function webView2Loader(crates) {
  const [text] = ownTexts(crates.find(({ name }) => name === "tiny-skia"));
  return {
    title: "Microsoft's WebView2 loader (BSD-3-Clause)",
    texts: [text.replace(/^.*?(?=Redistribution and use)/s, "Copyright (c) Microsoft Corporation\n\n")],
  };
}

/** Each has a `title` and the `texts` of its licences. */
function libraries(host) {
  const packages = JSON.parse(read(join(root, "ui/dist/licences.json")));
  const crates = linkedCrates(host);
  return [
    ...packages.map(({ name, version, identifier, text }) => ({
      title: `${name} ${version} (${identifier})`,
      texts: text ? [text.trim()] : identifier === "Apache-2.0" ? [read(APACHE_TERMS)] : [],
    })),
    ...(host.includes("linux") ? [GSTREAMER_PLUGIN] : []),
    ...(host.includes("windows") ? [webView2Loader(crates)] : []),
    {
      title: "Rust's standard library (MIT OR Apache-2.0)",
      texts: [mitNotice("The Rust Project Contributors")],
    },
    {
      title: "Nunito Black and a part of Noto Sans CJK SC Bold (OFL-1.1)",
      texts: [read(join(root, "src-tauri/crates/picture/art/font/OFL.txt"))],
    },
    {
      title: "Country boundaries (ODbL-1.0), from the crate country-boundaries",
      texts: [
        "© OpenStreetMap contributors, https://www.openstreetmap.org/copyright\n" +
          "Available under the Open Database License, https://opendatacommons.org/licenses/odbl/1-0/",
      ],
    },
    ...crates.map((crate) => ({
      title: `${crate.name} ${crate.version} (${crate.license}) ${crate.repository ?? ""}`.trim(),
      texts: crateTexts(crate, crates),
    })),
  ];
}

/** Each text stands once, below the libraries that have it. `host` is the target triple of the programs. */
export function notices(host) {
  const titlesByText = new Map();
  for (const { title, texts } of libraries(host)) {
    if (texts.length === 0) throw new Error(`there is no licence text for ${title}`);
    for (const text of new Set(texts)) titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  }
  const sections = [...titlesByText].map(([text, titles]) =>
    ["=".repeat(79), ...titles, "", text, ""].join("\n"),
  );
  return [
    "Greenwave is built with these libraries. Their sources are on crates.io and npmjs.com.\n",
    ...sections,
  ].join("\n");
}
