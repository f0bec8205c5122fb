import { button, setPressed } from "../../kit/controls";
import { h } from "../../kit/dom";
import { onKeys } from "../../kit/shortcuts";
import { play } from "../../kit/sound/play";
import { follow } from "../../kit/state";
import { say } from "../../kit/words";
import { keepButton } from "../../shared/traffic/keep";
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

  const side = keepButton(
    () => keep.value,
    (side) => {
      keep.value = side;
    },
    closed,
  );
  const element = h("div", { class: "options road-shapes" }, ...shapes, side);
  follow(() => {
    element.hidden = buttonOf(tool.value) !== "road";
    side.hidden = tool.value === "road";
  }, closed);
  return element;
}
