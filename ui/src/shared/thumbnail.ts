// Small pictures of levels, by the painters of the board.

import type { Lane, LevelView, Thumbnail } from "../backend/generated";
import { type Art, artElement, placed } from "../board/art/pen";
import { carArt } from "../board/art/vehicle";
import { angleOf, centre } from "../board/geometry";
import { lotArt } from "./parking/art/lot";
import { flagsArt } from "./traffic/art/flags";
import { paintGrid } from "./traffic/art/ground";
import { paintRoads } from "./traffic/art/roads";
import { findGates } from "./traffic/layout";

/** The room for a picture, in CSS pixels. A traffic level is painted to the edges of the widest card. */
const ROOM = { width: 186, height: 132, bleed: 280 };
const LOT_SIZE = 112;
/** Cells around the grid, for its cars and flags. */
const MARGIN = 1.15;
/** Cars and flags are enlarged to at least this many pixels a cell, or they would be specks. */
const ORNAMENT = 20;

function levelArt(level: LevelView, lanes: Lane[]): Art {
  const scale = Math.min(ROOM.width / (level.columns + 2 * MARGIN), ROOM.height / (level.rows + 2 * MARGIN));
  const [width, height] = [ROOM.bleed / scale, ROOM.height / scale];
  const [x, y] = [(level.columns + 1) / 2, (level.rows + 1) / 2];
  const visible = { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
  return {
    key: level.name,
    width,
    height,
    paint: (pen) => {
      pen.translate(-x, -y);
      const brush = { pen, visible, pixel: 1 / (3 * scale) };
      const gates = findGates(level);
      paintGrid(brush, level);
      paintRoads(brush, lanes, gates);
      const zoom = Math.min(1.6, Math.max(1, ORNAMENT / scale));
      for (const { cell, inward, entering, leaving } of gates) {
        const car = leaving.length === 0 && entering[0];
        placed(pen, centre(cell), car ? angleOf(inward ?? "right") : 0, () => {
          pen.scale(zoom, zoom);
          (car ? carArt(car) : flagsArt(leaving)).paint(pen);
        });
      }
    },
  };
}

export function thumbnail(picture: Thumbnail): HTMLCanvasElement {
  return picture.kind === "parking"
    ? artElement(lotArt(picture.lot), LOT_SIZE)
    : artElement(levelArt(picture.level, picture.lanes), ROOM.bleed);
}
