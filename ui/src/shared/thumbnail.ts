// Small pictures of levels.

import type { Picture, Thumbnail } from "../backend/generated";
import { pictureArt } from "../board/art/painter";
import { type Art, artElement } from "../board/art/pen";

/** The room for a picture, in CSS pixels. A traffic level is painted to the edges of the widest card. */
const ROOM = { width: 186, height: 132, bleed: 280 };
const LOT_SIZE = 112;
/** A thumbnail shows the detail of a board that is this many times as large. */
const FINENESS = 3;

function levelArt({ stamps, bounds: { left, top, right, bottom } }: Picture): Art {
  const scale = Math.min(ROOM.width / (right - left), ROOM.height / (bottom - top));
  const [beside, above] = [
    (ROOM.bleed / scale - (right - left)) / 2,
    (ROOM.height / scale - (bottom - top)) / 2,
  ];
  const bounds = { left: left - beside, top: top - above, right: right + beside, bottom: bottom + above };
  return pictureArt({ stamps, bounds }, 1 / (FINENESS * scale));
}

export function thumbnail(picture: Thumbnail): HTMLCanvasElement {
  return picture.kind === "parking"
    ? artElement(pictureArt(picture.lot.thumbnail), LOT_SIZE)
    : artElement(levelArt(picture.level.picture), ROOM.bleed);
}
