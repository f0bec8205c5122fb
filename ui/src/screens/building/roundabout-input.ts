import { signal } from "@preact/signals-core";
import type { CellArea, Edit } from "../../backend/generated";
import { areaBetween, nearestCell } from "../../board/area";
import { isNear, type Point } from "../../board/geometry";
import type { Drag, PointerHandlers } from "../../board/pointer";
import { distinct, onChange } from "../../kit/state";
import { gridBox } from "../../shared/traffic/layout";
import type { Mode } from "../../shared/traffic/mode";
import { EditPreview } from "./edit-preview";

/** Shows a roundabout under the pointer. A click builds it, and a drag marks out a larger island. */
export class RoundaboutInput implements PointerHandlers {
  private readonly preview: EditPreview;
  private readonly island = signal<CellArea>();
  private readonly edit = distinct((): Edit | undefined => {
    const { tool, keep } = this.mode.memory;
    const island = this.island.value;
    return island && tool.value === "roundabout"
      ? { kind: "roundabout", island, keep: keep.value }
      : undefined;
  });

  constructor(private readonly mode: Mode) {
    this.preview = new EditPreview(mode);
    onChange(this.edit, (edit) => this.show(edit), mode.closed);
    // A preview in the same place would hide what an undo has done.
    onChange(
      () => mode.store.design,
      () => this.preview.clear(),
      mode.closed,
    );
  }

  hover(point: Point | undefined): void {
    const cell = point && this.isOnGrid(point) && nearestCell(this.mode.store.level, point);
    this.island.value = cell ? [cell, cell] : undefined;
  }

  press(start: Point, button: "left" | "right"): Drag | undefined {
    const { store } = this.mode;
    if (button === "right" || !this.isOnGrid(start)) return undefined;
    const move = (point: Point): void => {
      this.island.value = areaBetween(nearestCell(store.level, start), nearestCell(store.level, point));
    };
    move(start);
    return {
      move,
      cancel: () => this.hover(undefined),
      end: () => {
        const edit = this.edit();
        if (edit) void this.preview.clearAfter(store.edit(edit));
      },
    };
  }

  private isOnGrid(point: Point): boolean {
    return isNear(gridBox(this.mode.store.level), point, 0);
  }

  private show(edit: Edit | undefined): void {
    if (edit?.kind !== "roundabout") {
      this.preview.clear();
      return;
    }
    const [first, last] = edit.island;
    this.preview.tag.moveTo({ x: (first.column + last.column) / 2, y: first.row - 1.5 });
    this.preview.ask({ edit });
  }
}
