// The panels for a draft's railways, walkers and stages. Each entry has a few figures.

import type { Demand, Timetable, TrafficDraftView, TrafficEdit } from "../../../backend/generated";
import { spriteArt } from "../../../board/art/painter";
import { artElement } from "../../../board/art/pen";
import { button } from "../../../kit/controls";
import { type Child, h } from "../../../kit/dom";
import { refill } from "../../../kit/focus";
import { within } from "../../../kit/lifetime";
import { distinct, follow, watch } from "../../../kit/state";
import type { StepperOptions } from "../../../kit/stepper";
import { type Label, labelled, say } from "../../../kit/words";
import { placeOf, trackName } from "../../../shared/traffic/cell-words";
import { large, numberField, whole } from "../fields";
import type { TrafficDraft } from "./draft";

export const DEMAND: [Demand, Omit<StepperOptions, keyof Label>][] = [
  ["count", { least: 1 }],
  ["interval", { step: 0.5 }],
  ["start", {}],
  ["jitter", { step: 0.1, most: 1 }],
];
const TIMETABLE: Timetable[] = ["first", "every", "closed"];

/** A number of the draft. It is hidden while `read` finds none. */
export function draftField(
  { draft, edit, closed }: TrafficDraft,
  options: StepperOptions,
  read: (draft: TrafficDraftView) => number | undefined,
  write: (value: number) => TrafficEdit,
): HTMLElement {
  const field = numberField(options, (next) => edit((now) => write(next(read(now) ?? 0))));
  follow(() => {
    const value = read(draft());
    field.element.hidden = value === undefined;
    if (value !== undefined) field.show(value);
  }, closed);
  return field.element;
}

/** A section whose controls are made anew only when `keys` change, so that they keep the focus. */
function entries<Key>(
  traffic: TrafficDraft,
  title: string,
  keys: (draft: TrafficDraftView) => Key[],
  entry: (traffic: TrafficDraft, key: Key, index: number) => HTMLElement,
): HTMLElement {
  const section = h("section", { class: "editor-entries" });
  let shown: AbortController | undefined;
  watch(
    distinct(() => keys(traffic.draft())),
    (all) => {
      shown?.abort();
      shown = within(traffic.closed);
      const own = { ...traffic, closed: shown.signal };
      const parts = all.map((key, index) => entry(own, key, index));
      refill(section, ...(parts.length > 0 ? [h("h2", {}, title), ...parts] : []));
    },
    traffic.closed,
  );
  return section;
}

function removable(name: Child[], remove: () => unknown, ...fields: HTMLElement[]): HTMLElement {
  const bin = button({ ...labelled("editor-remove-entry"), icon: "trash", look: "quiet" }, remove);
  return h("div", { class: "stack" }, h("div", { class: "row" }, h("strong", {}, ...name), bin), ...fields);
}

export function railwaysPanel(traffic: TrafficDraft): HTMLElement {
  const tracks = ({ railways }: TrafficDraftView) => railways.map(({ track }) => track);
  return entries(traffic, say("editor-railways"), tracks, (own, track, railway) =>
    removable(
      [trackName(track)],
      () => own.edit(() => ({ kind: "toggle-railway", track })),
      ...TIMETABLE.map((figure) =>
        draftField(
          own,
          labelled(`timetable-${figure}`),
          ({ railways }) => railways[railway]?.[figure],
          (value) => ({ kind: "set-timetable", railway, figure, value }),
        ),
      ),
    ),
  );
}

export function walkersPanel(traffic: TrafficDraft): HTMLElement {
  const ends = ({ walkers }: TrafficDraftView) => walkers.map(({ from, to }) => ({ from, to }));
  return entries(traffic, say("editor-walkers"), ends, (own, { from, to }, walkers) => {
    const sprite = own.draft().picture.walkers[walkers];
    return removable(
      [sprite && artElement(spriteArt(sprite), 20), placeOf(from)],
      () => own.edit(() => ({ kind: "toggle-walkers", from, to })),
      ...DEMAND.map(([figure, options]) =>
        draftField(
          own,
          { ...labelled(`walkers-figure-${figure}`), ...options },
          (draft) => draft.walkers[walkers]?.[figure],
          (value) => ({ kind: "set-walkers", walkers, figure, value }),
        ),
      ),
      draftField(
        own,
        { ...labelled("editor-from-stage"), least: 1 },
        (draft) => (draft.grants.length > 0 ? draft.walkers[walkers]?.stage : undefined),
        (stage) => ({ kind: "set-walkers-stage", walkers, stage: whole(stage) }),
      ),
    );
  });
}

/** The number of stages, and the money that each after the first adds. */
export function stageFields(traffic: TrafficDraft): HTMLElement[] {
  const { mostStages } = traffic.draft();
  const count = draftField(
    traffic,
    { ...labelled("editor-stages"), least: 1, most: mostStages },
    ({ grants }) => grants.length + 1,
    (stages) => ({ kind: "set-stage-count", stages: whole(stages) }),
  );
  const grants = Array.from({ length: mostStages - 1 }, (_, index) =>
    draftField(
      traffic,
      { ...labelled("editor-grant", { stage: index + 2 }), step: 1000 },
      ({ grants }) => grants[index],
      (grant) => ({ kind: "set-grant", stage: index + 2, grant: large(grant) }),
    ),
  );
  return [count, ...grants];
}
