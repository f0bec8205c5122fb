// The controls for browsing a pack of lots, which the menu and the list beside the board share.

import { type Signal, signal } from "@preact/signals-core";
import type { LotFilter, LotListing, LotOrigin } from "../../backend/generated";
import { button, setPressed } from "../../kit/controls";
import { fill, h } from "../../kit/dom";
import { steersByKeys } from "../../kit/focus";
import { KEYS } from "../../kit/keymap";
import { distinct, follow } from "../../kit/state";
import { toast } from "../../kit/toast";
import { labelled, say } from "../../kit/words";

const filters = new Map<string, Signal<LotFilter>>();

/** Each pack keeps its filter until the game ends. */
export function filterOf(origin: LotOrigin): Signal<LotFilter> {
  const key = "tier" in origin ? `${origin.kind} ${origin.tier}` : `${origin.kind} ${origin.name}`;
  const filter = filters.get(key) ?? signal<LotFilter>({ par: null, unsolved: false });
  filters.set(key, filter);
  return filter;
}

export function isFiltering({ par, unsolved }: LotFilter): boolean {
  return par !== null || unsolved;
}

export interface Browsing {
  filter: Signal<LotFilter>;
  /** Missing until Rust has first answered. */
  listing(): LotListing | undefined;
  /** Shows the page that has this lot. */
  turnTo(number: number): void;
  open(number: number): unknown;
  closed: AbortSignal;
}

export function parChooser({ filter, listing, closed }: Browsing): HTMLElement {
  const select = h("select", { class: "lot-par", "aria-label": say("pack-filter-par") });
  const pars = distinct(() => listing()?.pars ?? []);
  follow(() => {
    const { par: chosen } = filter.value;
    const options = pars().map(([par, { solved, lots }]) =>
      h("option", { value: par }, say("pack-par", { par, solved, lots })),
    );
    // A file may have changed since the par was chosen.
    const isMissing = chosen !== null && !pars().some(([par]) => par === chosen);
    fill(
      select,
      h("option", { value: "" }, say("pack-any-par")),
      isMissing && h("option", { value: chosen }, say("pack-par", { par: chosen, solved: 0, lots: 0 })),
      ...options,
    );
    select.value = `${chosen ?? ""}`;
  }, closed);
  select.addEventListener("change", () => {
    filter.value = { ...filter.value, par: select.value === "" ? null : Number(select.value) };
    // The arrow keys belong to the board again, unless the player has come here by keys.
    if (!steersByKeys() && !select.closest("dialog")) select.blur();
  });
  return select;
}

export function unsolvedToggle({ filter, closed }: Browsing): HTMLElement {
  const toggle = button({ ...labelled("pack-unsolved"), look: "chip" }, () => {
    filter.value = { ...filter.value, unsolved: !filter.value.unsolved };
  });
  follow(() => setPressed(toggle, filter.value.unsolved), closed);
  return toggle;
}

function numberField({ listing, open }: Browsing): HTMLElement {
  const field = h("input", {
    type: "text",
    inputmode: "numeric",
    placeholder: say("pack-go-to-placeholder"),
    "aria-label": say("pack-go-to"),
  });
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") field.blur();
    if (key !== "Enter") return;
    const [digits, total] = [field.value.replace(/[\s,.]/g, ""), listing()?.tally.lots ?? 0];
    const number = /^\d+$/.test(digits) ? Number(digits) : 0;
    if (number >= 1 && number <= total) void open(number);
    else toast(say("pack-bad-number", { total }), "bad");
  });
  return field;
}

/** The buttons that turn the pages, around a field for going to any lot. */
export function pager(browsing: Browsing): HTMLElement {
  const { listing, turnTo, closed } = browsing;
  const turn = (way: "earlier" | "later"): HTMLElement => {
    const element = button(
      {
        ...labelled(`pack-${way}`),
        icon: way === "earlier" ? "left" : "right",
        look: "quiet",
        keys: KEYS[`${way}Lots`],
      },
      () => turnTo(listing()?.[way] ?? 1),
    );
    follow(() => {
      element.disabled = !listing()?.[way];
    }, closed);
    return element;
  };
  return h("div", { class: "row lot-pager" }, turn("earlier"), numberField(browsing), turn("later"));
}

/** Such as "13 to 24 of 400". */
export function rangeWords({ matching, skipped, numbers }: LotListing): string {
  return matching === 0
    ? say("pack-no-match")
    : say("pack-range", { first: skipped + 1, last: skipped + numbers.length, matching });
}
