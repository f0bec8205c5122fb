import type { DesignView, DraftView } from "../../backend/generated";
import type { Box } from "../../board/geometry";
import type { Toolbox } from "../../shared/editor/tool";
import type { DraftScene } from "./scene";

/** What differs between editing a traffic level and editing a lot. */
export interface BoardEditor extends Toolbox {
  scene: Pick<DraftScene<unknown>, "mark" | "play" | "view">;
  title: HTMLElement;
  panels: HTMLElement[];
  /** The outer edges of the cells. */
  grid(): Box;
  /** Puts a draft on the board, which may be a preview. */
  show(draft: DraftView, isPreview?: boolean): void;
  /** Lays a winning design over the draft, or takes it off. */
  showDesign?(design: DesignView | undefined): void;
}
