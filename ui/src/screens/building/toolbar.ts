import { traffic } from "../../backend/traffic";
import { button, setPressed } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { historyButtons } from "../../kit/history";
import { KEYS } from "../../kit/keymap";
import { play } from "../../kit/sound/play";
import type { Mode } from "../../shared/traffic/mode";
import { priceLabel, TOOLS, type ToolName, toolPicture, toolsOf } from "../../shared/traffic/tools";

/** Fills the bar with the tools, and `extras` after them. Choosing a tool sets `memory.tool` and calls `chosen`. */
export function showToolbar(
  { frame, store, memory, closed, run }: Mode,
  extras: HTMLElement[],
  chosen: () => void,
): void {
  let beforeDelete: ToolName = "road";
  const choose = (name: ToolName): void => {
    if (memory.tool !== "delete") beforeDelete = memory.tool;
    memory.tool = name === "delete" && memory.tool === "delete" ? beforeDelete : name;
    play("pick");
    showChoice();
  };
  const tools = toolsOf(store.level).map(([name, price]) => {
    const { label, key, help } = TOOLS[name];
    const picture = h("div", { class: "picture" }, toolPicture(name));
    const content = [picture, label, h("small", {}, priceLabel(name, price))];
    const element = button({ label, content, look: "tool", tip: help, keys: [key] }, () => choose(name));
    element.dataset.tool = name;
    return element;
  });
  const showChoice = (): void => {
    for (const element of tools) setPressed(element, element.dataset.tool === memory.tool);
    chosen();
  };

  const history = historyButtons(
    store,
    { commands: traffic, reach: (design) => design, look: "quiet" },
    closed,
  );
  const clear = button({ label: "Start over", icon: "restart", look: "quiet" }, () =>
    store.change(traffic.startOver).then(() => play("erase")),
  );
  const simulate = button(
    { label: "Simulate", icon: "play", look: "primary", tip: "Run the traffic", keys: KEYS.play },
    run,
  );
  simulate.classList.add("main-action");
  fill(frame.bar, ...tools, h("hr"), ...history, clear, ...extras, simulate);
  showChoice();
}
