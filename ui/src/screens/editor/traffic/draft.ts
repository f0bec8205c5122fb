import type { Keep, TrafficDraftView, TrafficEdit } from "../../../backend/generated";
import type { DraftStore } from "../store";

/** The store, for the panels that edit a traffic level. */
export interface TrafficDraft {
  store: DraftStore;
  closed: AbortSignal;
  draft(): TrafficDraftView;
  /** The edit is made from the draft as it is when its turn comes. */
  edit(edit: (draft: TrafficDraftView) => TrafficEdit): Promise<void>;
  /** Plays the cheapest win that was found, or the one nearest to the pars. */
  watchWin(atPar: boolean): Promise<void>;
}

export function keepOf({ store, draft }: TrafficDraft): Keep {
  return store.keep.value ?? draft().keep;
}
