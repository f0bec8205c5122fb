// What the pages of the help are made of.

import { type Child, h } from "../../kit/dom";
import { type IconName, icon } from "../../kit/icons";
import { type Keys, LEAP_SECONDS } from "../../kit/keymap";
import { keyCaps } from "../../kit/shortcuts";
import { type Between, type PlainId, say } from "../../kit/words";

/** Something that a player may want to do, which is the message `control-AIM`. Several sets of keys are counterparts. */
export type Control =
  /** The message's attribute `.mouse` says how the mouse does it. */
  | { aim: Between<"control-", ".mouse">; keys: Keys[] }
  /** The mouse clicks these icons. With none, only keys can do it. */
  | { aim: Between<"control-", "">; icons: IconName[]; keys: Keys[] };

export interface Piece {
  picture: Element;
  name: string;
  text: string;
  key?: string;
  remark?: string;
}

function section(title: PlainId, ...body: Child[]): HTMLElement {
  return h("section", {}, h("h3", {}, say(title)), ...body);
}

export function rules(title: PlainId, ...lines: PlainId[]): HTMLElement {
  return section(title, h("ul", { class: "rules" }, ...lines.map((line) => h("li", {}, say(line)))));
}

export function pieces(title: PlainId, all: Piece[]): HTMLElement {
  const item = ({ picture, name, text, key, remark }: Piece): HTMLElement =>
    h(
      "li",
      {},
      h("div", { class: "picture", "aria-hidden": "true" }, picture),
      h(
        "div",
        { class: "name" },
        h("strong", {}, name),
        ...keyCaps(key ? [key] : []),
        h("small", {}, remark),
      ),
      h("p", {}, text),
    );
  return section(title, h("ul", { class: "pieces" }, ...all.map(item)));
}

export function controls(title: PlainId, all: Control[]): HTMLElement {
  const row = (control: Control): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, say(`control-${control.aim}`, { seconds: LEAP_SECONDS })),
      h(
        "td",
        {},
        "icons" in control ? h("div", {}, ...control.icons.map(icon)) : say(`control-${control.aim}.mouse`),
      ),
      h("td", {}, h("div", {}, ...control.keys.flatMap(keyCaps))),
    );
  const head = [h("h3", {}, say(title)), say("guide-mouse"), say("guide-keys")].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h(
    "section",
    {},
    h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...all.map(row))),
  );
}
