import { traffic } from "../../backend/traffic";
import { artElement } from "../../board/art/pen";
import { button, setPressed } from "../../shell/controls";
import { fill, h } from "../../shell/dom";
import { dollars } from "../../shell/format";
import { icon } from "../../shell/icons";
import type { Mode } from "../screen";
import { TOOLS, type ToolName, toolsOf } from "./tools";

function priceLabel(price: number | undefined): string {
  if (price === undefined) return "refund";
  return price === 0 ? "free" : dollars(price);
}

/** Fills the bar with the tools, and `extras` after them. Choosing a tool sets `memory.tool` and calls `chosen`. */
export function showToolbar(
  { frame, workshop, memory, closed, run }: Mode,
  extras: HTMLElement[],
  chosen: () => void,
): void {
  let beforeDelete: ToolName = "road";
  const choose = (name: ToolName): void => {
    if (memory.tool !== "delete") beforeDelete = memory.tool;
    memory.tool = name === "delete" && memory.tool === "delete" ? beforeDelete : name;
    showChoice();
  };
  const tools = toolsOf(workshop.level).map(([name, price]) => {
    const { label, key, art, help } = TOOLS[name];
    const picture = h("div", { class: "picture" }, art ? artElement(art, 32) : icon("trash"));
    const content = [picture, label, h("small", {}, priceLabel(price))];
    const element = button({ label, content, look: "tool", tip: help, keys: [key] }, () => choose(name));
    element.dataset.tool = name;
    return element;
  });
  const showChoice = (): void => {
    for (const element of tools) setPressed(element, element.dataset.tool === memory.tool);
    chosen();
  };

  const undo = button({ label: "Undo", icon: "undo", look: "quiet", keys: ["Ctrl+Z"] }, () =>
    workshop.change(traffic.undo),
  );
  const redo = button({ label: "Redo", icon: "redo", look: "quiet", keys: ["Ctrl+Y", "Ctrl+Shift+Z"] }, () =>
    workshop.change(traffic.redo),
  );
  const clear = button({ label: "Start over", icon: "restart", look: "quiet" }, () =>
    workshop.change(traffic.startOver),
  );
  const simulate = button(
    { label: "Simulate", icon: "play", look: "primary", tip: "Run the traffic", keys: ["Space"] },
    run,
  );
  simulate.classList.add("main-action");
  fill(frame.bar, ...tools, h("hr"), undo, redo, clear, ...extras, simulate);

  workshop.watch(({ canUndo, canRedo }) => {
    undo.disabled = !canUndo;
    redo.disabled = !canRedo;
  }, closed);
  showChoice();
}
