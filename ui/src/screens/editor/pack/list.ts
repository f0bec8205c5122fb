// The pack's levels, in their order.

import type { PackRow } from "../../../backend/generated";
import { packs } from "../../../backend/packs";
import { clamp } from "../../../board/geometry";
import { button } from "../../../kit/controls";
import { fill, h } from "../../../kit/dom";
import { type Drag, dragUpAndDown } from "../../../kit/drag";
import { refill } from "../../../kit/focus";
import { dollars, seconds } from "../../../kit/format";
import { type IconName, icon } from "../../../kit/icons";
import { onClose, within } from "../../../kit/lifetime";
import { play } from "../../../kit/sound/play";
import { distinct, follow, watch } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import { forgetThumbnails, lazyThumbnail } from "../../../shared/thumbnail";
import { standingOf } from "./check";
import type { PackStore } from "./store";

type Shown = Omit<PackRow, "check">;

class LevelList {
  readonly element = h("ol", { class: "pack-levels" });
  /** By the key of a row, so that a picture which is only moved isn't painted again. */
  private pictures = new Map<string, HTMLElement>();
  private rows = new AbortController();

  constructor(
    private readonly store: PackStore,
    private readonly edit: (index: number) => unknown,
    private readonly closed: AbortSignal,
  ) {
    onClose(closed, () => forgetThumbnails(this.element));
  }

  show(levels: Shown[]): void {
    this.rows.abort();
    this.rows = within(this.closed);
    const before = this.pictures;
    this.pictures = new Map();
    const rows = levels.map((level, index) => {
      // Duplicates share an id.
      const key = `${level.id} ${levels.slice(0, index).filter(({ id }) => id === level.id).length}`;
      const picture = before.get(key) ?? lazyThumbnail(() => packs.picture(level.id), 0.6);
      this.pictures.set(key, picture);
      return this.row(level, index, key, picture);
    });
    refill(this.element, ...rows);
    const added = before.size > 0 && [...this.pictures].findLast(([key]) => !before.has(key));
    if (added) added[1].scrollIntoView({ block: "nearest" });
  }

  private row({ name, brief, par }: Shown, index: number, key: string, picture: HTMLElement): HTMLElement {
    const standing = h("small");
    follow(() => {
      const level = this.store.view.levels[index];
      if (!level) return;
      const [words, tone] = standingOf(level);
      standing.className = `standing ${tone}`;
      fill(standing, tone && icon(tone === "good" ? "check" : "warning"), h("span", {}, words));
    }, this.rows.signal);
    const pars = par && say("pack-row-par", { cost: dollars(par.cost), delay: seconds(par.delay) });
    const words = h(
      "span",
      { class: "words" },
      h("span", { class: "row" }, h("span", {}, name), pars && h("small", {}, pars)),
      h("small", { class: brief ? "" : "missing" }, brief || say("pack-row-no-brief")),
      standing,
    );
    const opener = button(
      { ...labelled("pack-row-edit", { name }), id: `edit ${key}`, content: [picture, words] },
      () => this.edit(index),
    );
    const grip = h(
      "span",
      { class: "grip", "data-tip": say("pack-row-drag") },
      icon("grip"),
      h("b", {}, `${index + 1}`),
    );
    const row = h("li", {}, grip, opener, h("span", { class: "actions" }, ...this.actions(name, index, key)));
    this.letDrag(grip, row, index);
    return row;
  }

  private actions(name: string, index: number, key: string): HTMLElement[] {
    const { store } = this;
    const action = (
      id: "up" | "down" | "duplicate" | "remove",
      icon: IconName,
      act?: () => unknown,
    ): HTMLElement => {
      const label = labelled(`pack-row-${id}`, { name });
      const element = button({ ...label, id: `${id} ${key}`, icon, look: "quiet" }, act ?? (() => {}));
      element.disabled = !act;
      return element;
    };
    const moveTo = (to: number): (() => unknown) | undefined =>
      store.view.levels[to] && (() => this.move(index, to));
    return [
      action("up", "up", moveTo(index - 1)),
      action("down", "down", moveTo(index + 1)),
      action("duplicate", "duplicate", () => store.edit({ kind: "duplicate", index })),
      action("remove", "trash", () => store.edit({ kind: "remove", index })),
    ];
  }

  private async move(from: number, to: number): Promise<void> {
    await this.store.edit({ kind: "move", from, to });
    play("pick");
  }

  /** The rows that the dragged one has passed make way for it. */
  private letDrag(grip: HTMLElement, row: HTMLElement, from: number): void {
    const begin = (): Drag | undefined => {
      const rows = [...this.element.querySelectorAll("li")];
      const step = (rows[1]?.offsetTop ?? 0) - (rows[0]?.offsetTop ?? 0);
      if (step <= 0) return undefined;
      let to = from;
      const settle = (): void => {
        for (const each of rows) each.style.translate = "";
      };
      const move = (by: number): void => {
        const held = clamp(by, -from * step, (rows.length - 1 - from) * step);
        to = from + Math.round(held / step);
        for (const [index, each] of rows.entries()) {
          const shift = Number(to <= index && index < from) - Number(from < index && index <= to);
          each.style.translate = `0 ${each === row ? held : shift * step}px`;
        }
      };
      return {
        move,
        end: () => (to === from ? settle() : void this.move(from, to).finally(settle)),
        cancel: settle,
      };
    };
    dragUpAndDown(grip, begin, this.rows.signal);
  }
}

/** `edit` opens a level in the level editor. */
export function levelList(
  store: PackStore,
  edit: (index: number) => unknown,
  closed: AbortSignal,
): HTMLElement {
  const list = new LevelList(store, edit, closed);
  watch(
    distinct(() => store.view.levels.map(({ check: _, ...shown }) => shown)),
    (levels) => list.show(levels),
    closed,
  );
  return list.element;
}
