import { button, setPressed } from "../../kit/controls";
import { h, setText } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { KEYS } from "../../kit/keymap";
import { onKeys } from "../../kit/shortcuts";
import { play } from "../../kit/sound/play";
import { follow } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import type { Mode } from "../../shared/traffic/mode";
import { buttonOf, ROAD_SHAPES, toolNamed } from "../../shared/traffic/tools";

/** The Road tool's options: what it lays, and the side that traffic keeps to. */
export function roadShapes({ memory: { tool, keep }, closed }: Mode): HTMLElement {
  const shapes = (["road", ...ROAD_SHAPES] as const).map((name) => {
    const { label, key, help } = toolNamed(name);
    const choose = (): void => {
      tool.value = name;
      play("pick");
    };
    const words =
      name === "road" ? { label: say("shape-lane"), icon: "lane" as const } : { label, icon: name };
    const element = button({ ...words, look: "chip", tip: help, keys: [key] }, choose);
    // The keys work with any tool, though the buttons are hidden then.
    onKeys([key], choose, closed);
    follow(() => setPressed(element, tool.value === name), closed);
    return element;
  });

  const sideName = h("span");
  const content = [icon("swap"), sideName];
  const side = button({ ...labelled("keep-side"), content, look: "chip", keys: KEYS.swapSide }, () => {
    keep.value = keep.value === "left" ? "right" : "left";
    play("pick");
  });
  const element = h("div", { class: "options road-shapes" }, ...shapes, side);
  follow(() => {
    element.hidden = buttonOf(tool.value) !== "road";
    side.hidden = tool.value === "road";
    setText(sideName, say(`keep-${keep.value}`));
    side.setAttribute("aria-label", say(`keep-${keep.value}`));
  }, closed);
  return element;
}
