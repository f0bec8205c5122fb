// The side's tab for what the level tells the player.

import { signal } from "@preact/signals-core";
import { button } from "../../../kit/controls";
import { type Child, h, setText } from "../../../kit/dom";
import { type Field, textArea, textField } from "../../../kit/field";
import { follow } from "../../../kit/state";
import { type Label, labelled, say } from "../../../kit/words";
import type { TrafficDraft } from "./draft";
import { allowance } from "./level";

/** A text says how much room it has left once it has used this much. */
const NEARLY_FULL = 0.9;

/** A few lines of text under a heading, which may have buttons `beside` it. */
function writing(
  words: Label,
  { rows, longest, placeholder }: { rows: number; longest: number; placeholder: string },
  commit: (text: string) => unknown,
  ...beside: Child[]
): Field<string> {
  const [{ element: area, show }, room] = [textArea(words, commit), h("small", { role: "status" })];
  Object.assign(area, { rows, maxLength: longest, placeholder });
  const count = (): void => {
    const { length } = area.value;
    setText(room, length > NEARLY_FULL * longest ? say("editor-room", { left: longest - length }) : "");
  };
  area.addEventListener("input", count);
  const heading = h("div", { class: "row" }, h("span", {}, words.label), room, ...beside);
  return {
    element: h("div", { class: "editor-writing" }, heading, area),
    show: (text) => {
      show(text);
      count();
    },
  };
}

/** A field for each hint, and an empty one after them. A hint goes when its words do. */
function hintFields({ draft, edit, closed }: TrafficDraft): HTMLElement[] {
  const { mostHints, longestHint: longest } = draft().texts;
  const change = (next: (hints: string[]) => string[]): Promise<void> =>
    edit(({ texts }) => ({ kind: "set-hints", hints: next([...texts.hints]) }));
  /** The field that is being typed into. The next one shows at once, so that Tab finds it. */
  const typed = signal(-1);
  return Array.from({ length: mostHints }, (_, index) => {
    const number = index + 1;
    const write = (text: string): Promise<void> =>
      change((hints) => [...hints.slice(0, index), text, ...hints.slice(number)]).finally(() => {
        if (typed.value === index) typed.value = -1;
      });
    const earlier = button({ ...labelled("hints-earlier", { number }), icon: "up", look: "quiet" }, () =>
      change((hints) => {
        hints.splice(index - 1, 0, ...hints.splice(index, 1));
        return hints;
      }),
    );
    const remove = button({ ...labelled("hints-remove", { number }), icon: "trash", look: "quiet" }, () =>
      write(""),
    );
    const words = labelled("hints-one", { number });
    const placeholder = say(index === 0 ? "hints-first" : "hints-further");
    const { element, show } = writing(words, { rows: 2, longest, placeholder }, write, earlier, remove);
    element.addEventListener("input", () => {
      typed.value = index;
    });
    follow(() => {
      const { hints } = draft().texts;
      show(hints[index] ?? "");
      element.hidden = index > Math.max(hints.length, typed.value + 1);
      remove.hidden = index >= hints.length;
      earlier.hidden = remove.hidden || index === 0;
    }, closed);
    return element;
  });
}

export function textsPanel(traffic: TrafficDraft): HTMLElement {
  const { draft, edit, closed } = traffic;
  const { longestBrief, longestAuthor } = draft().texts;
  const brief = writing(
    labelled("editor-brief"),
    { rows: 4, longest: longestBrief, placeholder: say("editor-brief.placeholder") },
    (text) => edit(() => ({ kind: "set-brief", text })),
  );
  const author = textField(labelled("editor-author"), (text) => edit(() => ({ kind: "set-author", text })));
  author.element.maxLength = longestAuthor;
  const unseen = h("p", { class: "note caution" }, say("hints-withheld"));
  follow(() => {
    const { texts, withheld } = draft();
    brief.show(texts.brief);
    author.show(texts.author);
    unseen.hidden = texts.hints.length === 0 || !withheld.includes("help");
  }, closed);
  return h(
    "section",
    { class: "editor-texts" },
    brief.element,
    h("div", { class: "row editor-number" }, say("editor-author"), author.element),
    allowance(traffic, "help"),
    unseen,
    ...hintFields(traffic),
  );
}
