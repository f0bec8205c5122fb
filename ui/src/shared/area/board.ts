// What the Select tool needs from a board: a player's design, or a level in the editor.

import type { CellArea, LevelClip, Motion, Opening } from "../../backend/generated";
import type { Place, Trials } from "./preview";

export type AreaEdit =
  | { kind: "move-area"; area: CellArea; motions: Motion[] }
  | { kind: "paste"; clip: LevelClip; motions: Motion[] };

export interface AreaTrial {
  /** Where the area ends up. */
  area: CellArea | null;
  refusal: string | null;
}

/** Whatever reads a signal here is followed. */
export interface AreaBoard extends Place {
  trials: Trials<AreaEdit, AreaTrial>;
  /** The cells that can be selected. */
  bounds(): CellArea;
  /** Whether the Select tool is the chosen one. */
  isChosen(): boolean;
  choose(): void;
  /** What is on the board. A change of it ends the selection. */
  content(): unknown;
  canSelect(area: CellArea): boolean;
  canPaste(clip: LevelClip): boolean;
  /** With `revises`, it is made instead of the last edit. */
  edit(edit: AreaEdit, revises: boolean): Promise<void>;
  erase(area: CellArea): Promise<void>;
  copy(area: CellArea): Promise<LevelClip>;
  /** Shows the level of a code that has been pasted. */
  open(opening: Opening): void;
}
