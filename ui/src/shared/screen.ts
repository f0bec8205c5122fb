import type { Demonstration, LevelPlace, Opening } from "../backend/generated";
import type { Stage } from "../board/stage";
import type { Frame } from "../kit/frame";

/** Where the menu can be asked to open. */
export type MenuPage = "map" | "generated" | "lots" | "yours" | "pack";

/** What only the screen of a play-test has. */
export interface PlayTest {
  /** Leads back to the editor. */
  endTest(): void;
  /** Makes the design on the board the draft's starter, and leads back too. */
  adoptStarter(): Promise<void>;
  /** A win that the editor has found, if the author has come to watch that. */
  watched?: Demonstration;
  /** Whether the author has come to watch a lot's solution. */
  showsSolution?: boolean;
}

/** What a screen gets when it opens. The frame is empty, and is cleared again afterwards. */
export interface Screen extends Partial<PlayTest> {
  frame: Frame;
  stage: Stage;
  /** Fires when the screen goes. Whatever outlives its elements must end with it. */
  closed: AbortSignal;
  /** Shows another level in place of this screen. */
  open(opening: Opening): void;
  /** By default at the page of the level that is open. */
  showMenu(page?: MenuPage): Promise<void>;
  /** That of a level in the campaign or in a pack, once it is known. */
  place(): LevelPlace | undefined;
  showEnding(): Promise<void>;
}

/** Runs a command that opens a level, and shows that level. */
export type Go = (command: () => Promise<Opening>) => Promise<void>;
