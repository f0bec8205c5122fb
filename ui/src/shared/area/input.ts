import { signal } from "@preact/signals-core";
import type { Motion } from "../../backend/generated";
import { areaBetween, boxOf, nearestIn, outline } from "../../board/area";
import { cellAt, isNear, type Point, sameCell } from "../../board/geometry";
import type { Drag, PointerHandlers } from "../../board/pointer";
import { play } from "../../kit/sound/play";
import { follow } from "../../kit/state";
import type { AreaBoard } from "./board";
import type { Selection } from "./selection";

/** The Select tool. A drag marks out an area, or moves the one that it starts in. A click puts a copy down. */
export class SelectionInput implements PointerHandlers {
  readonly isDragging = signal(false);
  private readonly pointer = signal<Point>();

  constructor(
    private readonly board: AreaBoard,
    private readonly selection: Selection,
  ) {
    const { classList } = board.frame.board;
    follow(() => classList.toggle("movable", this.isInside(this.pointer.value)), board.closed);
  }

  hover(point: Point | undefined): void {
    this.pointer.value = point;
    if (point) this.selection.pointAt(nearestIn(this.board.bounds(), point));
  }

  press(point: Point, button: "left" | "right"): Drag | undefined {
    const { selection } = this;
    if (selection.isInHand.value) {
      this.hover(point);
      const end = (): unknown => (button === "left" ? selection.putDown() : selection.cancel());
      return { move: (point) => this.hover(point), end, cancel: () => {} };
    }
    if (button === "right") return undefined;
    if (this.isInside(point)) return this.carry(point);
    return isNear(boxOf(this.board.bounds()), point, 1) ? this.markOut(point) : undefined;
  }

  click(): void {
    this.selection.select(undefined);
  }

  private isInside(point: Point | undefined): boolean {
    const area = this.selection.shown.value?.area;
    return point !== undefined && area !== undefined && isNear(boxOf(area), point, 0);
  }

  private markOut(start: Point): Drag {
    const { scene } = this.board;
    const hadSelection = this.selection.shown.value !== undefined;
    const first = nearestIn(this.board.bounds(), start);
    let last = first;
    const move = (point: Point): void => {
      last = nearestIn(this.board.bounds(), point);
      scene.mark("marquee", outline(areaBetween(first, last), "focus"));
    };
    const cancel = (): void => scene.mark("marquee", undefined);
    this.selection.select(undefined);
    move(start);
    return {
      move,
      cancel,
      end: () => {
        cancel();
        // A click beside a selection only ends it.
        if (!(hadSelection && sameCell(first, last))) this.selection.select(areaBetween(first, last));
      },
    };
  }

  private carry(start: Point): Drag {
    const { selection } = this;
    const grabbed = cellAt(start);
    let at = grabbed;
    const shift = (): Motion => ({
      kind: "shift",
      down: at.row - grabbed.row,
      right: at.column - grabbed.column,
    });
    const stop = (): void => {
      this.isDragging.value = false;
    };
    const cancel = (): void => {
      stop();
      selection.sketch();
    };
    this.isDragging.value = true;
    return {
      move: (point) => {
        const cell = nearestIn(this.board.bounds(), point);
        if (sameCell(cell, at) || (at === grabbed && sameCell(cellAt(point), at))) return;
        at = cell;
        selection.sketch(shift());
        play("tick");
      },
      cancel,
      end: () => (sameCell(at, grabbed) ? cancel() : void selection.move(shift()).finally(stop)),
    };
  }
}
