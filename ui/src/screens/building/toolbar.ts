import { traffic } from "../../backend/traffic";
import { button, setPressed } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { historyButtons } from "../../kit/history";
import { KEYS } from "../../kit/keymap";
import { play } from "../../kit/sound/play";
import { follow } from "../../kit/state";
import { labelled } from "../../kit/words";
import type { Mode } from "../../shared/traffic/mode";
import {
  buttonOf,
  priceLabel,
  type ToolName,
  toolNamed,
  toolPicture,
  toolsOf,
} from "../../shared/traffic/tools";

/** Fills the bar with the tools, and `extras` after them. */
export function showToolbar({ frame, store, memory, closed, run }: Mode, extras: HTMLElement[]): void {
  let beforeDelete: ToolName = "road";
  const choose = (name: ToolName): void => {
    if (memory.tool.value !== "delete") beforeDelete = memory.tool.value;
    memory.tool.value = name === "delete" && memory.tool.value === "delete" ? beforeDelete : name;
    play("pick");
  };
  const tools = [...new Set(toolsOf(store.level).map(buttonOf))].map((name) => {
    const { label, key, help } = toolNamed(name);
    const picture = h("div", { class: "picture" }, toolPicture(name));
    const content = [picture, label, h("small", {}, priceLabel(name))];
    const element = button({ label, content, look: "tool", tip: help, keys: [key] }, () => choose(name));
    element.dataset.tool = name;
    follow(() => setPressed(element, name === buttonOf(memory.tool.value)), closed);
    return element;
  });

  const history = historyButtons(
    store,
    { commands: traffic, reach: (design) => design, look: "quiet" },
    closed,
  );
  const clear = button({ ...labelled("start-over"), icon: "restart", look: "quiet" }, () =>
    store.change(traffic.startOver).then(() => play("erase")),
  );
  const simulate = button({ ...labelled("simulate"), icon: "play", look: "primary", keys: KEYS.play }, run);
  simulate.classList.add("main-action");
  fill(frame.bar, ...tools, h("hr"), ...history, clear, ...extras, simulate);
}
