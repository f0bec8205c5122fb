// What the solver does for the author of a lot: it shows the solution, and makes the lot harder.

import { signal } from "@preact/signals-core";
import type { HarderLot, LotDraftView } from "../../../backend/generated";
import { jobs } from "../../../backend/jobs";
import { parking } from "../../../backend/parking";
import { busyBar } from "../../../kit/busy-bar";
import { button } from "../../../kit/controls";
import { h } from "../../../kit/dom";
import { KEYS } from "../../../kit/keymap";
import { onClose } from "../../../kit/lifetime";
import { distinct, follow, onChange } from "../../../kit/state";
import { toast } from "../../../kit/toast";
import { labelled, say } from "../../../kit/words";
import { copyText } from "../../../shared/sharing/codes";
import type { DraftStore } from "../store";

function harderWords({ par, added, changed }: HarderLot): string {
  if (added + changed === 0) return say("harder-slid", { par });
  return say("harder-made", { par, vehicles: added + changed });
}

export function puzzlePanel(
  store: DraftStore,
  draft: () => LotDraftView,
  watchSolution: () => Promise<void>,
  closed: AbortSignal,
): HTMLElement {
  /** Stands for the search whose answer is still wanted. */
  const search = signal<symbol>();
  const cancel = (): void => {
    if (search.value) void jobs.cancel();
    search.value = undefined;
  };
  const makeHarder = async (): Promise<void> => {
    if (search.value) return cancel();
    await store.settled();
    const own = Symbol("harder");
    search.value = own;
    try {
      const found = await parking.findHarder();
      if (search.value !== own) return;
      search.value = undefined;
      await store.edit({ to: "parking", edit: { kind: "replace", lot: found.lot } });
      toast(harderWords(found));
    } finally {
      if (search.value === own) search.value = undefined;
    }
  };
  // The answer would overwrite what the author has just done.
  onChange(
    distinct(() => draft().lot),
    cancel,
    closed,
  );
  onClose(closed, cancel);

  const solve = button(
    { ...labelled("editor-lot-solve"), icon: "play", keys: KEYS.showWayOut },
    watchSolution,
  );
  const harder = button({ ...labelled("harder"), icon: "dice", keys: KEYS.makeHarder }, makeHarder);
  const copy = button({ ...labelled("share-board-line"), icon: "copy" }, () =>
    copyText(draft().boardLine ?? "", say("board-line-copied")),
  );
  const stop = button({ ...labelled("cancel"), look: "chip", keys: KEYS.cancel }, cancel);
  const progress = h("div", { class: "row" }, h("small", {}, say("harder-searching")), busyBar(), stop);
  follow(() => {
    solve.disabled = harder.disabled = store.view.lacks.length > 0;
    copy.disabled = draft().boardLine === null;
    progress.hidden = !search.value;
  }, closed);
  return h(
    "section",
    { class: "editor-puzzle" },
    h("h2", {}, say("editor-puzzle")),
    h("div", { class: "stack" }, solve, harder, copy, progress),
  );
}
