import type { CellArea } from "../../backend/generated";
import type { PointerHandlers } from "../../board/pointer";
import { askForCode } from "../sharing/codes";
import type { AreaBoard } from "./board";
import { selectionButtons, selectOptions } from "./buttons";
import { onPaste } from "./clipboard";
import { SelectionInput } from "./input";
import { Selection } from "./selection";

export interface SelectTool {
  input: PointerHandlers;
  /** To be laid over the board's top. */
  options: HTMLElement[];
}

/** Puts the Select tool on a board. `extras` makes more buttons for the selection, which is given to them on request. */
export function selectTool(
  board: AreaBoard,
  extras: (selected: () => CellArea | undefined) => HTMLButtonElement[] = () => [],
): SelectTool {
  const selection = new Selection(board);
  const input = new SelectionInput(board, selection);
  const more = extras(() => selection.shown.value?.area);
  board.frame.overlay.append(selectionButtons(board, selection, input, more));
  onPaste(
    () => selection.takeCopy(),
    (text) => askForCode(async (command) => board.open(await command()), text),
    board.closed,
  );
  return { input, options: selectOptions(board, selection) };
}
