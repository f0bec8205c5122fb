// What the pages of the help are made of.

import { type Child, h } from "../../kit/dom";
import { type IconName, icon } from "../../kit/icons";
import type { Keys } from "../../kit/keymap";
import { keyCaps } from "../../kit/shortcuts";

/** What a player wants, how the mouse does it or the icons to click, and which keys do. Several sets of keys are counterparts. */
export type Control = [aim: string, mouse: string | IconName[], ...keys: Keys[]];

export interface Piece {
  picture: Element;
  name: string;
  text: string;
  key?: string;
  remark?: string;
}

export function section(title: string, ...body: Child[]): HTMLElement {
  return h("section", {}, h("h3", {}, title), ...body);
}

export function rules(title: string, ...lines: string[]): HTMLElement {
  return section(title, h("ul", { class: "rules" }, ...lines.map((line) => h("li", {}, line))));
}

export function pieces(title: string, all: Piece[]): HTMLElement {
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

export function controls(title: string, all: Control[]): HTMLElement {
  const row = ([aim, mouse, ...keys]: Control): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, aim),
      h("td", {}, typeof mouse === "string" ? mouse : h("div", {}, ...mouse.map(icon))),
      h("td", {}, h("div", {}, ...keys.flatMap(keyCaps))),
    );
  const head = [h("h3", {}, title), "Mouse", "Keys"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "section",
    {},
    h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...all.map(row))),
  );
}
