import type { Cell } from "../../backend/generated";
import { cellAt, centre, clamp, heading, neighbour, type Point, sameCell } from "../../board/geometry";

/** How far from a cell's centre the pointer must get to leave it. More than half forgives a shaky hand. */
const REACH = 0.6;

/** The cells that a drag has passed, each a neighbour of the last. It may run along the gates, but no further out. */
export class Trail {
  readonly cells: Cell[];

  /** A trail that `retraces` gets shorter when the pointer goes back along it. */
  constructor(
    private readonly size: { rows: number; columns: number },
    start: Point,
    private readonly retraces: boolean,
  ) {
    this.cells = [cellAt(this.confined(start))];
  }

  /** Walks towards the pointer, however far it has jumped. Returns whether the trail changed. */
  follow(pointer: Point): boolean {
    const goal = this.confined(pointer);
    let hasChanged = false;
    for (let last = this.cells.at(-1); last; last = this.cells.at(-1)) {
      if (Math.max(Math.abs(goal.x - last.column), Math.abs(goal.y - last.row)) <= REACH) break;
      const next = neighbour(last, heading(centre(last), goal));
      if (this.retraces && sameCell(next, this.cells.at(-2))) this.cells.pop();
      else this.cells.push(next);
      hasChanged = true;
    }
    return hasChanged;
  }

  private confined({ x, y }: Point): Point {
    return { x: clamp(x, 0, this.size.columns + 1), y: clamp(y, 0, this.size.rows + 1) };
  }
}
