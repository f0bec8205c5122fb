import type { CampaignMap } from "../../backend/generated";
import type { DraftActions } from "../../shared/editor/drafts";
import type { Go } from "../../shared/screen";

/** The ways from the menu to the editor. */
export interface EditorActions extends DraftActions {
  start(): unknown;
  startPack(): unknown;
  /** The pack that is being played. */
  editOpenPack(): unknown;
}

/** What a page of the menu has to work with. */
export interface PageContext {
  map: CampaignMap;
  go: Go;
  editing: EditorActions;
  showEnding(): unknown;
  /** Makes the page anew. */
  refresh(): void;
  /** Fires when the page goes. */
  closed: AbortSignal;
}
