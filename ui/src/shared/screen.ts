import type { Opening } from "../backend/generated";
import type { Stage } from "../board/stage";
import type { Frame } from "../kit/frame";

/** Where the menu can be asked to open. */
export type MenuPage = "map" | "generated" | "lots" | "yours";

/** What a screen gets when it opens. The frame is empty, and is cleared again afterwards. */
export interface Screen {
  frame: Frame;
  stage: Stage;
  /** Fires when the screen goes. Whatever outlives its elements must end with it. */
  closed: AbortSignal;
  /** Shows another level in place of this screen. */
  open(opening: Opening): void;
  /** By default at the page of the level that is open. */
  showMenu(page?: MenuPage): Promise<void>;
  /** Whether a win here ends the campaign. */
  isFinale(): boolean;
  showEnding(): Promise<void>;
  /** Only a play-test has it. It leads back to the editor. */
  endTest?: () => void;
}

/** Runs a command that opens a level, and shows that level. */
export type Go = (command: () => Promise<Opening>) => Promise<void>;
