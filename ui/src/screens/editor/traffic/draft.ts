import type { TrafficDraftView, TrafficEdit } from "../../../backend/generated";
import type { DraftStore } from "../store";

/** The store, for the panels that edit a traffic level. */
export interface TrafficDraft {
  store: DraftStore;
  closed: AbortSignal;
  draft(): TrafficDraftView;
  /** The edit is made from the draft as it is when its turn comes. */
  edit(edit: (draft: TrafficDraftView) => TrafficEdit): Promise<void>;
}
