// The editor's tools: a button for each tool or group in the bar, and a strip over the board for the chosen one.

import { button, setPressed } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { onKeys } from "../../kit/shortcuts";
import { play } from "../../kit/sound/play";
import { distinct, follow, watch } from "../../kit/state";
import { say } from "../../kit/words";
import { type Tool, toolWords } from "../../shared/editor/tool";
import type { DraftStore } from "./store";

export interface Tools {
  all: Tool[];
  selected(): Tool;
  store: DraftStore;
  closed: AbortSignal;
}

function choose({ store }: Tools, { id }: Tool): void {
  store.tool.value = id;
  play("pick");
}

/** Each has the tools of one group, or a tool that is in none. */
function groupsOf({ all }: Tools): [Tool, ...Tool[]][] {
  const firsts = all.filter((tool) => !tool.group || tool === all.find(({ group }) => group === tool.group));
  return firsts.map((first) => [
    first,
    ...all.filter((tool) => tool !== first && tool.group && tool.group === first.group),
  ]);
}

/** A group's button stands for the tool of it that was chosen last. */
function barButton(tools: Tools, members: [Tool, ...Tool[]]): HTMLElement {
  const { selected, closed } = tools;
  const [{ id, group, key }] = members;
  let last = members[0];
  const current = (): Tool => {
    if (members.includes(selected())) last = selected();
    return last;
  };
  const label = group ? say(`editor-group-${group}`) : toolWords(id).label;
  const words = group ? { tip: say(`editor-group-${group}.tip`) } : { tip: label, keys: [key] };
  const picture = h("div", { class: "picture" });
  const element = button({ label, ...words, content: [picture, label], look: "tool" }, () =>
    choose(tools, current()),
  );
  follow(() => setPressed(element, members.includes(selected())), closed);
  follow(() => fill(picture, current().picture()), closed);
  return element;
}

export function toolButtons(tools: Tools): HTMLElement[] {
  return groupsOf(tools).map((members) => barButton(tools, members));
}

function groupChoice(tools: Tools, members: Tool[]): HTMLElement {
  const { selected, closed } = tools;
  const chips = members.map((tool) => {
    const label = tool.id === "road" ? say("shape-lane") : toolWords(tool.id).label;
    const content = [tool.picture(), label];
    const chip = button({ label, tip: label, content, look: "chip", keys: [tool.key] }, () =>
      choose(tools, tool),
    );
    // The keys work with any tool, though the buttons are hidden then.
    onKeys([tool.key], () => choose(tools, tool), closed);
    follow(() => setPressed(chip, tool === selected()), closed);
    return chip;
  });
  const element = h("div", { class: "options" }, ...chips);
  follow(() => {
    element.hidden = !members.includes(selected());
  }, closed);
  return element;
}

/** The choice within the chosen tool's group, the `options` that apply to it, and its help. */
export function toolStrip(tools: Tools, options: HTMLElement[]): HTMLElement {
  const help = h("p", { class: "editor-help" });
  watch(
    distinct(() => tools.selected().id),
    (id) => fill(help, toolWords(id).help),
    tools.closed,
  );
  const choices = groupsOf(tools).flatMap((members) => (members[0].group ? groupChoice(tools, members) : []));
  return h("div", { class: "editor-strip" }, ...choices, ...options, help);
}
