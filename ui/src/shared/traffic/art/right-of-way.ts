// Where cars will crawl and who gives way to whom, as the board shows it while the player builds.

import type { ApproachRule, Cell } from "../../../backend/generated";
import type { DrawnDesign } from "../../../backend/patch";
import {
  type Art,
  type Brush,
  circle,
  fillPath,
  line,
  type Pen,
  placed,
  scaled,
  showsDetail,
  slab,
  strokePath,
} from "../../../board/art/pen";
import { stencil } from "../../../board/art/stencils";
import { angleOf, cellKey, centre, isNear, offset } from "../../../board/geometry";
import { PALETTE } from "../../../board/palette";
import type { Mark } from "../../../board/scene";
import { frames } from "./marks";
import { ROAD_WIDTH } from "./roads";

export const SNAIL: Art = {
  key: "snail",
  width: 1,
  height: 1,
  paint: (pen) => {
    strokePath(circle(pen, 0, 0, 0.45), PALETTE.ink, 0.08);
    fillPath(pen, PALETTE.caution);
    strokePath(line(pen, -0.3, 0.2, 0.17, 0.2, 0.26, 0.08, 0.26, -0.04), PALETTE.ink, 0.11);
    strokePath(line(pen, 0.19, -0.2, 0.26, -0.04, 0.33, -0.19), PALETTE.ink, 0.04);
    fillPath(circle(pen, -0.07, -0.04, 0.21), PALETTE.ink);
    pen.beginPath();
    pen.arc(-0.07, -0.04, 0.1, 0.9, 5.9);
    strokePath(pen, PALETTE.caution, 0.05);
  },
};

/** The road sign for a priority road. */
export const DIAMOND: Art = {
  key: "priority",
  width: 1,
  height: 1,
  paint: (pen) => {
    placed(pen, { x: 0, y: 0 }, Math.PI / 4, () => {
      strokePath(slab(pen, 0, 0, 0.64, 0.64, 0.08), PALETTE.ink, 0.08);
      fillPath(pen, PALETTE.white);
      fillPath(slab(pen, 0, 0, 0.4, 0.4, 0.03), PALETTE.caution);
    });
  },
};

const BADGE = 0.44;

function paintBadge(pen: Pen, art: Art, x: number, y: number): void {
  placed(pen, { x, y }, 0, () => scaled(pen, BADGE, () => art.paint(pen)));
}

/** Goes under the routes and arrows, and shows from any distance. */
export function paintCrawl({ pen, visible }: Brush, { crawling }: DrawnDesign): void {
  pen.globalAlpha = 0.4;
  for (const { row, column } of crawling.filter((cell) => isNear(visible, centre(cell))))
    fillPath(slab(pen, column, row, ROAD_WIDTH, ROAD_WIDTH, 0.12), PALETTE.caution);
  pen.globalAlpha = 1;
}

/** A snail where cars crawl, a diamond where they have priority, and teeth where they give way with no sign. */
export function paintRightOfWay(brush: Brush, { crawling, rightOfWay, controls }: DrawnDesign): void {
  if (!showsDetail(brush)) return;
  const { pen, visible } = brush;
  const isInSight = (cell: Cell): boolean => isNear(visible, centre(cell));
  const controlled = new Set(controls.map(({ cell }) => cellKey(cell)));
  for (const { cell, heading, standing } of rightOfWay.filter(({ cell }) => isInSight(cell))) {
    if (controlled.has(cellKey(cell))) continue;
    if (standing === "gives-way") {
      placed(pen, centre(cell), angleOf(heading), () => stencil(pen, "yield-line"));
    } else if (standing === "priority" || standing === "turners-give-way") {
      const { x, y } = offset(centre(cell), heading, 0.24, 0.3);
      paintBadge(pen, DIAMOND, x, y);
    }
  }
  for (const { row, column } of crawling.filter(isInSight)) paintBadge(pen, SNAIL, column + 0.3, row - 0.3);
}

/** Frames the approaches whose cars go before those of `cell`, with a dotted line to each. */
export function givingWay({ cell, givesWayTo }: ApproachRule): Mark {
  return (brush) => {
    const { pen } = brush;
    frames(givesWayTo, PALETTE.good)(brush);
    for (const { row, column } of givesWayTo) {
      pen.setLineDash([0.01, 0.14]);
      strokePath(line(pen, cell.column, cell.row, column, row), PALETTE.white, 0.08);
      pen.setLineDash([]);
    }
  };
}
