import type { Cell, DraftEdit } from "../../backend/generated";
import type { Box, Point } from "../../board/geometry";
import { type Between, say } from "../../kit/words";

/** A press this far outside the grid still uses the tool, which covers a gate and the car that waits there. */
export const REACH = 1;

/** From where the pointer is now to the edit that letting go would make. */
export type Gesture = (point: Point) => DraftEdit;

/** The tools are those that have a message `editor-tool-ID`, with their help as its attribute. */
export type ToolId = Between<"editor-tool-", ".help">;

export function toolWords(id: ToolId): { label: string; help: string } {
  return { label: say(`editor-tool-${id}`), help: say(`editor-tool-${id}.help`) };
}

export interface Tool {
  id: ToolId;
  key: string;
  picture(): Element;
  /** Only Select has none, since it follows the pointer in its own way. */
  begin?(start: Point): Gesture | undefined;
  /** The tools of a group share a button, and are chosen above the board. */
  group?: "scenery" | "places" | "road";
  /** Whether to show the places just outside the grid. */
  isForBorder?: boolean;
  /** Whether it matters which side of a cell is clicked. */
  isForSide?: boolean;
}

/** A tool by itself, with no draft to work on. `Subject` is what it needs to know of one. */
export interface ToolKind<Subject> extends Omit<Tool, "picture" | "begin"> {
  picture(subject?: Subject): Element;
  begin?(start: Point, subject: Subject): Gesture;
}

export interface Toolbox<Item = Tool> {
  /** The first is chosen at the start. */
  tools: [Item, ...Item[]];
  /** Also on the right button. */
  eraser: Item;
}

/** Puts tools to work on a draft. */
export function toolsFor<Subject>(
  { tools: [first, ...others], eraser }: Toolbox<ToolKind<Subject>>,
  subject: () => Subject,
): Toolbox {
  const bind = (kind: ToolKind<Subject>): Tool => ({
    ...kind,
    picture: () => kind.picture(subject()),
    begin: (start) => kind.begin?.(start, subject()),
  });
  return { tools: [bind(first), ...others.map(bind)], eraser: bind(eraser) };
}

/** The cells along a grid's sides, just outside it. `grid` runs along the outer edges of its cells. */
export function borderOf({ left, top, right, bottom }: Box): Cell[] {
  const cells: Cell[] = [];
  for (let row = top + 0.5; row < bottom; row++)
    cells.push({ row, column: left - 0.5 }, { row, column: right + 0.5 });
  for (let column = left + 0.5; column < right; column++)
    cells.push({ row: top - 0.5, column }, { row: bottom + 0.5, column });
  return cells;
}
