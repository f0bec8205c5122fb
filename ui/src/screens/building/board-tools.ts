import type { PointerHandlers } from "../../board/pointer";
import { h } from "../../kit/dom";
import { askForCode } from "../../shared/sharing/codes";
import type { Mode } from "../../shared/traffic/mode";
import type { ToolName } from "../../shared/traffic/tools";
import { deadStretchOffer } from "./dead-stretch";
import { filterOptions } from "./filter-options";
import { lightOptions } from "./light-options";
import { roadShapes } from "./road-shapes";
import { RoundaboutInput } from "./roundabout-input";
import { selectionButtons, selectOptions } from "./selection/buttons";
import { onPaste } from "./selection/clipboard";
import { SelectionInput } from "./selection/input";
import { Selection } from "./selection/selection";

/** The tools that work on a rectangle, and so follow the pointer in their own way. */
export type AreaTools = Partial<Record<ToolName, PointerHandlers>>;

/** Lays the tools' options and buttons over the board. */
export function showBoardTools(mode: Mode): AreaTools {
  const selection = new Selection(mode);
  const select = new SelectionInput(mode, selection);
  const options = [
    roadShapes(mode),
    filterOptions(mode),
    lightOptions(mode),
    ...selectOptions(mode, selection),
    deadStretchOffer(mode),
  ];
  mode.frame.overlay.append(
    h("div", { class: "board-options" }, ...options),
    selectionButtons(mode, selection, select),
  );
  onPaste(
    () => selection.takeCopy(),
    (text) => askForCode(async (command) => mode.open(await command()), text),
    mode.closed,
  );
  return { select, roundabout: new RoundaboutInput(mode) };
}
