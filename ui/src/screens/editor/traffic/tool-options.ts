// What the tools put down, and how. Each option shows while a tool that it applies to is chosen.

import { LANDMARKS } from "../../../board/art/generated";
import { button, setPressed } from "../../../kit/controls";
import { h } from "../../../kit/dom";
import { textField } from "../../../kit/field";
import { KEYS } from "../../../kit/keymap";
import { play } from "../../../kit/sound/play";
import { follow } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import type { ToolId } from "../../../shared/editor/tool";
import { keepButton } from "../../../shared/traffic/keep";
import { chooser } from "../fields";
import { keepOf, type TrafficDraft } from "./draft";

function rectangleSwitch({ store, closed }: TrafficDraft): HTMLElement {
  const words = { ...labelled("editor-rectangle"), keys: KEYS.rectangle };
  const element = button({ ...words, icon: "rectangle", look: "chip" }, () => {
    store.isRectangle.value = !store.isRectangle.value;
    play("pick");
  });
  follow(() => setPressed(element, store.isRectangle.value), closed);
  return element;
}

function landmarkChoice({ store }: TrafficDraft): HTMLElement {
  const kinds = chooser(
    LANDMARKS,
    (landmark) => say(`landmark-${landmark}`),
    (landmark) => {
      store.landmark.value = landmark;
    },
  );
  kinds.value = store.landmark.value;
  kinds.ariaLabel = say("editor-landmark-kind");
  return kinds;
}

function labelWords({ store }: TrafficDraft): HTMLElement {
  const words = textField(labelled("editor-label-text"), (text) => {
    store.label.value = text;
  });
  words.show(store.label.value);
  words.element.placeholder = say("editor-label-text");
  words.element.addEventListener("input", () => {
    store.label.value = words.element.value;
  });
  return words.element;
}

export function toolOptions(traffic: TrafficDraft): HTMLElement[] {
  const { store, closed } = traffic;
  const side = keepButton(
    () => keepOf(traffic),
    (keep) => {
      store.keep.value = keep;
    },
    closed,
  );
  const options: [HTMLElement, ToolId[]][] = [
    [rectangleSwitch(traffic), ["tree", "building", "stone", "water"]],
    [side, ["street", "roundabout"]],
    [landmarkChoice(traffic), ["landmark"]],
    [labelWords(traffic), ["label"]],
  ];
  return options.map(([control, tools]) => {
    const element = h("div", { class: "options editor-choice" }, control);
    follow(() => {
      element.hidden = !tools.some((id) => id === store.tool.value);
    }, closed);
    return element;
  });
}
