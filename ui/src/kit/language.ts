// Changing the language. The page is loaded again, so that no word of the old one is left anywhere.

import { saves } from "../backend/saves";

/** Where the player was, which outlasts the reload. */
const KEY = "language-changed";

export type Whereabouts = "title" | "level";

/** `choice` is a locale, or "system". */
export async function changeLanguage(choice: string, whereabouts: Whereabouts): Promise<void> {
  await saves.setSetting("language", choice);
  sessionStorage.setItem(KEY, whereabouts);
  location.reload();
}

/** Tells it once, if this page was loaded for another language. */
export function takeLanguageChange(): Whereabouts | undefined {
  const whereabouts = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return whereabouts === "title" || whereabouts === "level" ? whereabouts : undefined;
}
