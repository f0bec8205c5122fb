import { readdirSync, readFileSync } from "node:fs";

/** The text of each file with this ending in a folder and those below it, by its path from that folder. */
export function filesIn(folder: string, ending: string): Map<string, string> {
  const url = new URL(`${folder}/`, import.meta.url);
  const paths = readdirSync(url, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending))
    .map((path) => path.replaceAll("\\", "/"));
  return new Map(paths.sort().map((path) => [path, readFileSync(new URL(path, url), "utf8")]));
}
