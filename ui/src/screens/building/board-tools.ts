import type { PointerHandlers } from "../../board/pointer";
import { h } from "../../kit/dom";
import { selectTool } from "../../shared/area/tool";
import type { Mode } from "../../shared/traffic/mode";
import type { ToolName } from "../../shared/traffic/tools";
import { areaBoard } from "./area-board";
import { deadStretchOffer } from "./dead-stretch";
import { filterOptions } from "./filter-options";
import { lightOptions } from "./light-options";
import { roadShapes } from "./road-shapes";
import { RoundaboutInput } from "./roundabout-input";

/** The tools that work on a rectangle, and so follow the pointer in their own way. */
export type AreaTools = Partial<Record<ToolName, PointerHandlers>>;

/** Lays the tools' options and buttons over the board. */
export function showBoardTools(mode: Mode): AreaTools {
  const options = h("div", { class: "board-options" });
  mode.frame.overlay.append(options);
  const select = selectTool(areaBoard(mode));
  options.append(
    roadShapes(mode),
    filterOptions(mode),
    lightOptions(mode),
    ...select.options,
    deadStretchOffer(mode),
  );
  return { select: select.input, roundabout: new RoundaboutInput(mode) };
}
