// What stands on the cells that can't be built on.

import type { Cell, Obstacle } from "../../backend/generated";
import { cellKey, centre, isNear, type Point } from "../geometry";
import { PALETTE } from "../palette";
import {
  type Brush,
  circle,
  fillPath,
  line,
  type Pen,
  placed,
  polygon,
  scatter,
  showsDetail,
  slab,
  strokePath,
} from "./pen";

type Painter = (pen: Pen, random: (salt: number) => number) => void;

const HIGHLIGHT = "rgba(255, 255, 255, 0.22)";
const DARK_SIDE = "rgba(90, 30, 0, 0.18)";

function pick(colors: readonly string[], share: number): string {
  return colors[Math.floor(share * colors.length)] ?? PALETTE.ink;
}

function canopy(pen: Pen, x: number, y: number, radius: number, color: string, turn: number): void {
  fillPath(circle(pen, x + 0.05, y + 0.06, radius), PALETTE.shadow);
  pen.beginPath();
  for (let lobe = 0; lobe < 7; lobe++) {
    const angle = turn + (lobe * 2 * Math.PI) / 7;
    pen.arc(
      x + 0.6 * radius * Math.cos(angle),
      y + 0.6 * radius * Math.sin(angle),
      0.42 * radius,
      angle - 2,
      angle + 2,
    );
  }
  fillPath(pen, color);
  fillPath(circle(pen, x - 0.18 * radius, y - 0.2 * radius, 0.5 * radius), HIGHLIGHT);
}

const tree: Painter = (pen, random) => {
  const leaves = (salt: number): string => pick(PALETTE.leaves, random(salt));
  if (random(1) < 0.6) {
    canopy(
      pen,
      0.1 * random(2) - 0.06,
      0.1 * random(3) - 0.06,
      0.33 + 0.07 * random(4),
      leaves(5),
      6 * random(6),
    );
  } else {
    const side = random(2) < 0.5 ? 1 : -1;
    canopy(pen, 0.2 * side, -0.2, 0.21, leaves(7), 6 * random(8));
    canopy(pen, -0.13 * side, 0.12, 0.29, leaves(5), 6 * random(6));
  }
};

const building: Painter = (pen, random) => {
  const isLong = random(1) < 0.5;
  const [width, height] = isLong ? [0.76, 0.58 + 0.14 * random(2)] : [0.58 + 0.14 * random(2), 0.76];
  fillPath(slab(pen, 0.05, 0.06, width, height, 0.05), PALETTE.shadow);
  fillPath(slab(pen, 0, 0, width, height, 0.04), pick(PALETTE.roofs, random(3)));
  if (random(4) < 0.3) {
    fillPath(slab(pen, 0, 0, width - 0.12, height - 0.12, 0.02), DARK_SIDE);
    for (const y of [-0.13, 0, 0.13]) fillPath(slab(pen, -0.07, y, 0.2, 0.09, 0.02), "#d7ecf7");
    fillPath(circle(pen, 0.14, 0.13, 0.05), "#fbe7cf");
    return;
  }
  const [w, h] = [width / 2, height / 2];
  const [x, y] = isLong ? [w - 0.8 * h, 0] : [0, h - 0.8 * w];
  fillPath(line(pen, -w, h, -x, y, x, -y, w, -h, w, h), DARK_SIDE);
  fillPath(line(pen, -w, -h, w, -h, x, -y, -x, -y), HIGHLIGHT);
  strokePath(line(pen, -x, -y, x, y), "#fde3c3", 0.025);
  fillPath(slab(pen, 0.14, 0.15, 0.09, 0.09, 0.015), "#8f4a22");
};

function boulder(pen: Pen, at: Point, radius: number, random: (salt: number) => number): void {
  const radii = [1, 2, 3, 4, 5, 6, 7].map((corner) => radius * (0.78 + 0.3 * random(corner)));
  const outline = (x: number, y: number, size: number, color: string): void =>
    placed(pen, { x: at.x + x, y: at.y + y }, 6 * random(9), () => {
      fillPath(
        polygon(
          pen,
          radii.map((length) => length * size),
          0,
        ),
        color,
      );
    });
  outline(0.04, 0.05, 1, PALETTE.shadow);
  outline(0, 0, 1, PALETTE.rock);
  outline(-0.15 * radius, -0.18 * radius, 0.62, "#bdbcb9");
}

const stone: Painter = (pen, random) => {
  const side = random(0) < 0.5 ? 1 : -1;
  boulder(pen, { x: -0.08 * side, y: -0.07 }, 0.31, random);
  boulder(pen, { x: 0.26 * side, y: 0.25 }, 0.14, (salt) => random(salt + 10));
};

const water: Painter = (pen, random) => {
  for (const y of random(1) < 0.5 ? [-0.16, 0.18] : [0.3 * random(2) - 0.15]) {
    const x = 0.3 * random(10 * y + 9) - 0.33;
    line(pen, x, y).quadraticCurveTo(x + 0.09, y + 0.09, x + 0.18, y);
    pen.quadraticCurveTo(x + 0.27, y + 0.09, x + 0.36, y);
    strokePath(pen, "rgba(255, 255, 255, 0.5)", 0.035);
  }
};

const barrier: Painter = (pen) => {
  fillPath(slab(pen, 0.04, 0.05, 0.64, 0.64, 0.08), PALETTE.shadow);
  fillPath(slab(pen, 0, 0, 0.64, 0.64, 0.08), "#8f7aa6");
  strokePath(line(pen, -0.18, -0.18, 0.18, 0.18, 0, 0, 0.18, -0.18, -0.18, 0.18), "#e9e0f2", 0.07);
};

const KINDS: Record<Obstacle, { ground: string; paint: Painter }> = {
  tree: { ground: PALETTE.lawn, paint: tree },
  building: { ground: PALETTE.yard, paint: building },
  stone: { ground: PALETTE.gravel, paint: stone },
  water: { ground: PALETTE.water, paint: water },
  other: { ground: PALETTE.hazard, paint: barrier },
};

/** Cells of one kind that touch share a patch of ground, with its outer corners rounded. */
export function paintScenery(brush: Brush, obstacles: [Cell, Obstacle][]): void {
  const { pen } = brush;
  const shown = obstacles.filter(([cell]) => isNear(brush.visible, centre(cell), 2));
  const kinds = new Map(showsDetail(brush) ? shown.map(([cell, kind]) => [cellKey(cell), kind]) : []);
  for (const [{ row, column }, kind] of shown) {
    const isOpen = (down: number, right: number): boolean =>
      !kinds.has(cellKey({ row: row + down, column: column + right }));
    const corner = (down: number, right: number): number => (isOpen(down, 0) && isOpen(0, right) ? 0.07 : 0);
    const radii = showsDetail(brush) ? [corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)] : 0;
    fillPath(slab(pen, column, row, 1 + brush.pixel, 1 + brush.pixel, radii), KINDS[kind].ground);
  }
  if (!showsDetail(brush)) return;
  for (const [cell, kind] of shown) {
    placed(pen, centre(cell), 0, () => KINDS[kind].paint(pen, (salt) => scatter(centre(cell), salt)));
  }
}
