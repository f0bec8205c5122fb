import type { LevelView } from "../backend/generated";

export type PageName =
  "building" | "tuning" | "traffic" | "running" | "parking" | "editor" | "maps" | "everywhere";

/** What the player is doing, which is what the help opens at. A traffic level brings its prices. */
export interface Topic {
  page: PageName;
  level?: LevelView;
}

let current: Topic = { page: "building" };

export const topic = (): Topic => current;

export function setTopic(page: PageName, level?: LevelView): void {
  current = { page, level };
}
