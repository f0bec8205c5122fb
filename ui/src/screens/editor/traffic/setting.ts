// The landscape, and what the Landmark and Label tools put down.

import { LANDMARKS, LANDSCAPES } from "../../../board/art/generated";
import { h } from "../../../kit/dom";
import { textField } from "../../../kit/field";
import { follow } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import type { TrafficDraft } from "./draft";

function chooser<Word extends string>(
  words: Word[],
  nameOf: (word: Word) => string,
  choose: (word: Word) => unknown,
): HTMLSelectElement {
  const select = h("select", {}, ...words.map((word) => h("option", { value: word }, nameOf(word))));
  select.addEventListener("change", () => {
    const word = words[select.selectedIndex];
    if (word) choose(word);
  });
  return select;
}

function row(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "row editor-choice" }, label, control);
}

export function landscapeField({ draft, edit, closed }: TrafficDraft): HTMLElement {
  const select = chooser(
    LANDSCAPES,
    (landscape) => say(`landscape-${landscape}`),
    (landscape) => edit(() => ({ kind: "set-landscape", landscape })),
  );
  follow(() => {
    select.value = draft().landscape;
  }, closed);
  return row(say("editor-landscape"), select);
}

/** It shows while one of the two tools is chosen. */
export function toolOptions({ store, closed }: TrafficDraft): HTMLElement {
  const kinds = chooser(
    LANDMARKS,
    (landmark) => say(`landmark-${landmark}`),
    (landmark) => {
      store.landmark.value = landmark;
    },
  );
  kinds.value = store.landmark.value;
  const words = textField(labelled("editor-label-text"), (text) => {
    store.label.value = text;
  });
  words.show(store.label.value);
  words.element.addEventListener("input", () => {
    store.label.value = words.element.value;
  });
  const [landmark, label] = [
    row(say("editor-tool-landmark"), kinds),
    row(say("editor-label-text"), words.element),
  ];
  const section = h("section", {}, landmark, label);
  follow(() => {
    landmark.hidden = store.tool.value !== "landmark";
    label.hidden = store.tool.value !== "label";
    section.hidden = landmark.hidden && label.hidden;
  }, closed);
  return section;
}
