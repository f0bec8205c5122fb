import { button, setPressed } from "../../kit/controls";
import { h } from "../../kit/dom";
import { play } from "../../kit/sound/play";
import { follow } from "../../kit/state";
import { labelled } from "../../kit/words";
import type { Mode } from "../../shared/traffic/mode";

/** The Light tool's options: whether a click lights a whole junction or one cell. */
export function lightOptions({ memory: { tool, clicks }, closed }: Mode): HTMLElement {
  const chips = [false, true].map((isOneLight) => {
    const chip = button({ ...labelled(isOneLight ? "lights-one" : "lights-all"), look: "chip" }, () => {
      clicks.value = { ...clicks.value, isOneLight };
      play("pick");
    });
    follow(() => setPressed(chip, clicks.value.isOneLight === isOneLight), closed);
    return chip;
  });
  const element = h("div", { class: "options light-options" }, ...chips);
  follow(() => {
    element.hidden = tool.value !== "light";
  }, closed);
  return element;
}
