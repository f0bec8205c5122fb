import type { LanguageOffer } from "../backend/generated";
import { shell } from "../backend/shell";
import { MOTIONS, THEMES } from "../kit/appearance";
import { button, setPressed } from "../kit/controls";
import { showDialog } from "../kit/dialog";
import { h } from "../kit/dom";
import { KEYS } from "../kit/keymap";
import { changeLanguage } from "../kit/language";
import { setSetting, setting } from "../kit/settings";
import { musicControls, soundControls } from "../kit/sound/controls";
import { follow } from "../kit/state";
import { labelled, say } from "../kit/words";
import { sendPendingWork } from "./saves/closing";

const RENDERERS = ["auto", "webgl", "canvas"] as const;

type Choice = (typeof THEMES | typeof MOTIONS | typeof RENDERERS)[number];

/** A button for each choice. Pressing one saves it. */
function segments(key: string, choices: readonly [Choice, ...Choice[]], closed: AbortSignal): HTMLElement {
  const buttons = choices.map((choice) => {
    const element = button(labelled(`settings-choice-${choice}`), () => setSetting(key, choice));
    follow(() => setPressed(element, choice === setting(key, choices)), closed);
    return element;
  });
  return h("div", { class: "segments" }, ...buttons);
}

function row(name: string, remark: string, control: HTMLElement): HTMLElement {
  const words = h("div", {}, h("strong", {}, name), h("small", {}, remark));
  return h("div", { class: "setting", role: "group", "aria-label": name }, words, control);
}

function languageChoices(offers: LanguageOffer[]): HTMLElement {
  const choices = [{ locale: "system", name: say("settings-choice-system") }, ...offers];
  const chosen = setting("language", ["system", ...offers.map(({ locale }) => locale)]);
  const buttons = choices.map(({ locale, name }) => {
    const element = button({ id: `language ${locale}`, label: name }, async () => {
      if (locale === chosen) return;
      await sendPendingWork();
      await changeLanguage(locale, document.body.classList.contains("at-title") ? "title" : "level");
    });
    if (locale !== "system") element.lang = locale;
    setPressed(element, locale === chosen);
    return element;
  });
  return h("div", { class: "segments languages" }, ...buttons);
}

export async function showSettings(): Promise<void> {
  const languages = await shell.languages();
  if (document.querySelector("dialog.settings[open]")) return;
  const shown = new AbortController();
  const rows = [
    row(say("settings-language"), say("settings-language-remark"), languageChoices(languages)),
    row(say("settings-sound"), say("settings-sound-remark"), soundControls(shown.signal)),
    row(say("settings-music"), say("settings-music-remark"), musicControls(shown.signal)),
    row(say("settings-theme"), say("settings-theme-remark"), segments("theme", THEMES, shown.signal)),
    row(say("settings-motion"), say("settings-motion-remark"), segments("motion", MOTIONS, shown.signal)),
    row(
      say("settings-renderer"),
      say("settings-renderer-remark"),
      segments("renderer", RENDERERS, shown.signal),
    ),
  ];
  const done = button({ ...labelled("done"), look: "primary" }, () => {});
  const dialog = showDialog(say("settings"), rows, [done]);
  dialog.classList.add("settings");
  dialog.addEventListener("close", () => shown.abort());
}

export function settingsButton(look?: "quiet"): HTMLButtonElement {
  return button({ ...labelled("settings"), icon: "settings", look, keys: KEYS.settings }, showSettings);
}
