// Highlights on the board.

import type { Cell, Failure, Heat } from "../../../backend/generated";
import { circle, fillPath, lettering, line, placed, slab, strokePath } from "../../../board/art/pen";
import { angleOf, centre, heading, isNear, type Point } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import type { Mark } from "../../../board/scene";

/** A frame around each cell, washed with its colour. Amber would turn a blue cell grey, so it gets white. */
export function frames(cells: Cell[], color: string, wash = 0.25): Mark {
  return ({ pen, pixel, visible }) => {
    for (const { row, column } of cells.filter((cell) => isNear(visible, centre(cell)))) {
      strokePath(slab(pen, column, row, 0.94, 0.94, 0.14), color, Math.max(0.05, 2 * pixel));
      pen.globalAlpha = wash;
      fillPath(pen, color === PALETTE.caution ? PALETTE.white : color);
      pen.globalAlpha = 1;
    }
  };
}

/** A cross on each cell. */
function crosses(cells: Cell[], color: string): Mark {
  return ({ pen, visible }) => {
    for (const at of cells.map(centre).filter((at) => isNear(visible, at))) {
      placed(pen, at, 0, () => {
        line(pen, -0.16, -0.16, 0.16, 0.16).moveTo(-0.16, 0.16);
        pen.lineTo(0.16, -0.16);
        strokePath(pen, color, 0.08);
      });
    }
  };
}

/** Where something would lie, and the cells that are in its way. */
export function misfit(wanted: Cell[], blocked: Cell[]): Mark {
  return (brush) => {
    frames(wanted, PALETTE.white, 0.35)(brush);
    frames(blocked, PALETTE.bad, 0.6)(brush);
    crosses(blocked, PALETTE.white)(brush);
  };
}

/** Roads that could go. */
export function struckOut(cells: Cell[]): Mark {
  return (brush) => {
    frames(cells, PALETTE.caution, 0.4)(brush);
    crosses(cells, PALETTE.caution)(brush);
  };
}

export function badges(labels: [Point, string][], color: string, ink: string): Mark {
  return ({ pen }) => {
    for (const [at, text] of labels) {
      placed(pen, at, 0, () => {
        strokePath(circle(pen, 0, 0, 0.17), PALETTE.white, 0.06);
        fillPath(pen, color);
        lettering(pen, text, 0.25, ink);
      });
    }
  };
}

/** From pale yellow, where little time was lost, to deep red at the worst cell. */
export function heatMap(heat: Heat[], worst: number): Mark {
  return ({ pen }) => {
    for (const { cell, seconds } of heat) {
      const share = Math.sqrt(seconds / worst);
      const color = `hsla(${52 - 56 * share}, 100%, ${62 - 16 * share}%, ${0.25 + 0.65 * share})`;
      fillPath(slab(pen, cell.column, cell.row, 0.96, 0.96, 0.14), color);
    }
  };
}

/** A band under the whole of a queue, whose cars may since have moved on. */
export function pastQueue(cells: Cell[]): Mark {
  return ({ pen }) => {
    pen.beginPath();
    cells.forEach(({ row, column }, index) => {
      const before = cells[index - 1];
      if (!before || Math.abs(before.row - row) + Math.abs(before.column - column) > 1)
        pen.moveTo(column, row - 0.001);
      pen.lineTo(column, row);
    });
    pen.globalAlpha = 0.5;
    strokePath(pen, PALETTE.bad, 0.7);
    pen.globalAlpha = 1;
  };
}

/** The cells that are to blame. In a gridlock, a pointer leads from each car to the one it waits for. */
export function blame({ cause, cells }: Failure): Mark {
  return (brush) => {
    frames(cells, PALETTE.bad, 0.22)(brush);
    if (cause !== "gridlock" || cells.length < 3) return;
    cells.map(centre).forEach((from, index, ring) => {
      placed(brush.pen, from, angleOf(heading(from, ring[(index + 1) % ring.length] ?? from)), () => {
        strokePath(line(brush.pen, 0.44, -0.17, 0.58, 0, 0.44, 0.17), PALETTE.white, 0.09);
      });
    });
  };
}
