import type { Cell, DraftView, LotView } from "../../backend/generated";
import type { CursorMap } from "../../board/cursor";
import { cellAt, centre, isNear, offset, sameCell } from "../../board/geometry";
import { say } from "../../kit/words";
import { REACH, type Tool } from "../../shared/editor/tool";
import { gateOf, vehicleAt } from "../../shared/parking/geometry";
import { lyingWords } from "../../shared/parking/words";
import { describeCell, gatesOf, placeOf } from "../../shared/traffic/cell-words";
import type { BoardEditor } from "./board-editor";
import type { DraftStore } from "./store";

function exitOf(lot: LotView): Cell {
  const { at, outward } = gateOf(lot);
  return cellAt(offset(at, outward, 0.5));
}

function describeSpot(lot: LotView, spot: Cell): string {
  const vehicle = lot.vehicles[vehicleAt(lot.vehicles, centre(spot)) ?? -1];
  const isInside = spot.row >= 0 && spot.row < lot.rows && spot.column >= 0 && spot.column < lot.columns;
  const thing =
    (vehicle && lyingWords(vehicle)) ||
    (lot.walls.some((wall) => sameCell(wall, spot)) && say("spot-wall")) ||
    (sameCell(exitOf(lot), spot) && say("spot-exit")) ||
    (isInside ? say("cell-free") : say("spot-outside"));
  // A lot counts from 0, and people from 1.
  return say("cell-contents", {
    place: placeOf({ row: spot.row + 1, column: spot.column + 1 }),
    contents: thing,
  });
}

function landmarksOf(draft: DraftView): Cell[] {
  if (draft.kind === "traffic") return gatesOf(draft);
  return [...draft.lot.vehicles.map(({ at }) => at), exitOf(draft.lot)];
}

/** A draft as the keyboard's cursor knows it. Its first cell is a landmark, since a new draft has no other. */
export function draftCursorMap(
  store: DraftStore,
  boardEditor: BoardEditor,
  selectedTool: () => Tool,
): CursorMap {
  return {
    allows: (cell) => isNear(boardEditor.grid(), centre(cell), REACH),
    landmarks: () => {
      const { left, top } = boardEditor.grid();
      return [{ row: top + 0.5, column: left + 0.5 }, ...landmarksOf(store.view.draft)];
    },
    describe: (cell) => {
      const { draft } = store.view;
      return draft.kind === "traffic"
        ? describeCell(draft, draft.prebuilt, cell)
        : describeSpot(draft.lot, cell);
    },
    wantsSide: () => selectedTool().isForSide === true,
  };
}
