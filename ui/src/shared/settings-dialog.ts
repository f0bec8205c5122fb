import { applyAppearance, MOTIONS, THEMES } from "../kit/appearance";
import { button, setPressed } from "../kit/controls";
import { showDialog } from "../kit/dialog";
import { h } from "../kit/dom";
import { KEYS } from "../kit/keymap";
import { setSetting, setting } from "../kit/settings";
import { soundControls } from "../kit/sound/controls";

const RENDERERS = ["auto", "webgl", "canvas"] as const;

type Choice = (typeof THEMES | typeof MOTIONS | typeof RENDERERS)[number];

const LABELS: Record<Choice, string> = {
  system: "System",
  light: "Light",
  dark: "Dark",
  full: "Full",
  reduced: "Reduced",
  auto: "Automatic",
  webgl: "WebGL",
  canvas: "Canvas",
};

/** A button for each choice. Pressing one saves it. */
function segments(key: string, choices: readonly [Choice, ...Choice[]]): HTMLElement {
  const showChoice = (): void => {
    for (const [index, element] of buttons.entries())
      setPressed(element, choices[index] === setting(key, choices));
  };
  const buttons = choices.map((choice) =>
    button({ label: LABELS[choice] }, () => {
      setSetting(key, choice);
      applyAppearance();
      showChoice();
    }),
  );
  showChoice();
  return h("div", { class: "segments" }, ...buttons);
}

function row(name: string, remark: string, control: HTMLElement): HTMLElement {
  const words = h("div", {}, h("strong", {}, name), h("small", {}, remark));
  return h("div", { class: "setting", role: "group", "aria-label": name }, words, control);
}

function showSettings(): void {
  const rows = [
    row("Sound", "", soundControls()),
    row("Theme", "The town by day or by night.", segments("theme", THEMES)),
    row("Motion", "With reduced motion, only the traffic moves.", segments("motion", MOTIONS)),
    row(
      "Renderer",
      "Try Canvas if the board flickers or is slow. It applies from the next start.",
      segments("renderer", RENDERERS),
    ),
  ];
  const done = button({ label: "Done", look: "primary" }, () => {});
  showDialog("Settings", rows, [done]).classList.add("settings");
}

export function settingsButton(look?: "quiet"): HTMLButtonElement {
  return button({ label: "Settings", icon: "settings", look, keys: KEYS.settings }, showSettings);
}
