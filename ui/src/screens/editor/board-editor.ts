import type { DesignView, DraftView } from "../../backend/generated";
import type { Box } from "../../board/geometry";
import type { PointerHandlers } from "../../board/pointer";
import type { Toolbox } from "../../shared/editor/tool";
import type { DraftScene } from "./scene";

/** What differs between editing a traffic level and editing a lot. */
export interface BoardEditor extends Toolbox {
  scene: Pick<DraftScene<unknown>, "mark" | "play" | "view">;
  title: HTMLElement;
  panels: HTMLElement[];
  /** They lie over the board, and each shows while its tool is chosen. */
  options?: HTMLElement[];
  /** Follows the pointer for the Select tool. */
  selecting?: PointerHandlers;
  /** The outer edges of the cells. */
  grid(): Box;
  /** Puts a draft on the board, which may be a preview. */
  show(draft: DraftView, isPreview?: boolean): void;
  /** Lays a winning design over the draft, or takes it off. */
  showDesign?(design: DesignView | undefined): void;
  /** Plays the win of the verdict. */
  watchWin?(): Promise<void>;
}
