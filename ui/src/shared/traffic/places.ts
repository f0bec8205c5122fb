// Lets the words of a message point at the places that they name.

import type { Failure } from "../../backend/generated";
import { centre } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { BoardScene, Mark } from "../../board/scene";
import { button } from "../../kit/controls";
import { type Child, onAttention } from "../../kit/dom";
import { blame, pastQueue } from "./art/marks";
import { pointAt } from "./art/rulers";
import type { Size } from "./layout";
import { type NamedPlace, placesIn, splitAtPlaces } from "./place-words";

/** The board that a message is about. */
export interface Board extends BoardScene {
  readonly size: Size;
}

function placeButton(board: Board, { words, cell }: NamedPlace): HTMLElement {
  const element = button({ label: words, content: [words], look: "link" }, () =>
    board.changeView((view) => view.closeInOn(centre(cell))),
  );
  // A message that goes while the pointer is on it reports no leaving.
  const mark: Mark = (brush) => element.isConnected && pointAt([cell], board.size, PALETTE.focus)(brush);
  onAttention(element, (has) => board.mark("place", has ? mark : undefined));
  return element;
}

/** The text, in which each place shows on the board when it is pointed at, and comes into view when it is clicked. */
export function withPlaces(board: Board, text: string): Child[] {
  return splitAtPlaces(text, board.size).map((piece) =>
    typeof piece === "string" ? piece : placeButton(board, piece),
  );
}

/** What the headline of a loss speaks of. */
export function kindOfLoss({ rule, cause }: Failure): Failure["cause"] | "deadline" | "walker" {
  return rule === "walker" || (rule === "deadline" && cause === "congestion") ? rule : cause;
}

/** Marks the cells that are to blame for a loss and their longest queue, and points at those that its reason names. */
export function markLoss(board: Board, failure: Failure | null | undefined): void {
  board.mark("queue", failure?.queue ? pastQueue(failure.queue.cells) : undefined);
  board.mark("blame", failure ? blame(failure) : undefined);
  // Lines from the rulers would pass for routes.
  board.mark(
    "reason",
    failure ? pointAt(placesIn(failure.why, board.size), board.size, PALETTE.bad, false) : undefined,
  );
}
