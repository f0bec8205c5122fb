// The side's tab for the stars: the two pars, and whether one design can meet them.

import { type ReadonlySignal, signal } from "@preact/signals-core";
import { editor } from "../../../backend/editor";
import type { Par, ParVerdict } from "../../../backend/generated";
import { jobs } from "../../../backend/jobs";
import { busyBar } from "../../../kit/busy-bar";
import { button } from "../../../kit/controls";
import { fill, h } from "../../../kit/dom";
import { failedAs } from "../../../kit/faults";
import { dollars } from "../../../kit/format";
import { onClose } from "../../../kit/lifetime";
import { distinct, follow, onChange, watch } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import { scoreFigure } from "../../../shared/scores/words";
import { large } from "../fields";
import { judged, PAUSE_MS } from "../verdict";
import type { TrafficDraft } from "./draft";
import { draftField } from "./entries";

/** A par that is typed from scratch starts with this delay, in seconds, unless a win has been found. */
const USUAL_DELAY = 5;

/** Nothing, while there are no pars or no win. */
export type ParStanding = ParVerdict | "searching" | undefined;

/** Searches for a design that meets the pars, whenever they change or the draft is found to be winnable. */
export function judgePars({ store, draft, closed }: TrafficDraft): ReadonlySignal<ParStanding> {
  const standing = signal<ParStanding>();
  let [round, timer] = [0, 0];
  const search = async (own: number): Promise<void> => {
    try {
      const verdict = await editor.judgePars();
      if (own === round) standing.value = verdict ?? undefined;
    } catch (reason) {
      if (own !== round) return;
      // An older request, that Rust took up late, has ended this search.
      if (failedAs(reason, "cancelled")) return search(own);
      standing.value = undefined;
      throw reason;
    }
  };
  const stop = (): void => {
    round++;
    clearTimeout(timer);
  };
  const par = distinct(() => draft().par);
  watch(
    () => store.verdict.value?.kind === "winnable" && par() !== null,
    (isWorthIt) => {
      stop();
      standing.value = isWorthIt ? "searching" : undefined;
      if (isWorthIt) timer = window.setTimeout(search, PAUSE_MS, round);
    },
    closed,
  );
  onClose(closed, stop);
  return standing;
}

function standingNote(traffic: TrafficDraft, standing: () => ParStanding | "suggesting"): HTMLElement {
  const { draft, watchWin, closed } = traffic;
  const note = h("div", { role: "status" });
  const hasPar = distinct(() => draft().par !== null);
  follow(() => {
    const now = standing();
    note.className = "note stack";
    if (now === undefined) return fill(note, say(hasPar() ? "pars-waiting" : "pars-none"));
    if (typeof now === "string") return fill(note, say(`pars-${now}`), busyBar());
    const id = now.proven ? "pars-proven" : "pars-unproven";
    const figures = { cost: dollars(now.cost), delay: scoreFigure("delay", now.delay) };
    const watch = button({ ...labelled("pars-watch"), look: "link" }, () => watchWin(true));
    note.classList.add(now.proven ? "good" : "caution");
    fill(note, h("strong", {}, say(id)), h("p", {}, say(`${id}.text`, figures), " ", watch));
  }, closed);
  return note;
}

export function parsPanel(traffic: TrafficDraft, standing: ReadonlySignal<ParStanding>): HTMLElement {
  const { store, draft, edit, closed } = traffic;
  const isSuggesting = signal(false);
  /** It proves the pars even where the verdict's shorter search has found no win. */
  const suggested = signal<ParVerdict>();
  onChange(
    distinct(() => [judged(store.view.draft), draft().par]),
    () => {
      suggested.value = undefined;
    },
    closed,
  );
  const setPar = (par: Par | null): Promise<void> => edit(() => ({ kind: "set-par", par }));
  const suggest = button({ ...labelled("pars-suggest"), icon: "hint", look: "chip" }, async () => {
    if (isSuggesting.value) return;
    isSuggesting.value = true;
    try {
      await store.settled();
      const found = await editor.suggestPars();
      if (closed.aborted) return;
      await setPar(found.par);
      suggested.value = found;
    } finally {
      isSuggesting.value = false;
    }
  });
  const giveUp = (): unknown => isSuggesting.value && jobs.cancel();
  const stop = button({ ...labelled("cancel"), look: "chip" }, giveUp);
  // Pars for the level as it was are of no use.
  onChange(
    distinct(() => judged(store.view.draft)),
    giveUp,
    closed,
  );
  onClose(closed, giveUp);
  const byHand = button({ ...labelled("pars-type"), look: "chip" }, () => {
    const verdict = store.verdict.value;
    const delay = verdict && "best" in verdict ? Math.ceil(verdict.best.delay) : USUAL_DELAY;
    return setPar({ cost: draft().grants.reduce((sum, grant) => sum + grant, draft().budget), delay });
  });
  const remove = button({ ...labelled("pars-remove"), look: "chip" }, () => setPar(null));
  const field = (key: keyof Par, step: number, tidy: (value: number) => number): HTMLElement =>
    draftField(
      traffic,
      { ...labelled(`pars-${key}`), step },
      ({ par }) => par?.[key],
      (value) => ({ kind: "set-par", par: { cost: 0, delay: 0, ...draft().par, [key]: tidy(value) } }),
    );
  follow(() => {
    suggest.disabled = store.view.lacks.length > 0;
    stop.hidden = !isSuggesting.value;
    byHand.hidden = isSuggesting.value || draft().par !== null;
    remove.hidden = isSuggesting.value || draft().par === null;
  }, closed);
  return h(
    "section",
    { class: "editor-pars" },
    h("div", { class: "row" }, suggest, byHand, remove, stop),
    h("div", { class: "stack" }, field("cost", 100, large), field("delay", 0.1, Number)),
    standingNote(traffic, () => (isSuggesting.value ? "suggesting" : (suggested.value ?? standing.value))),
  );
}
