// Small pictures of levels.

import type { Picture, Thumbnail } from "../backend/generated";
import { pictureArt } from "../board/art/painter";
import { type Art, artElement } from "../board/art/pen";
import { fill, h } from "../kit/dom";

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

/** `size` is 1 for the size that it has on a level's card. */
export function thumbnail(picture: Thumbnail, size = 1): HTMLCanvasElement {
  return picture.kind === "parking"
    ? artElement(pictureArt(picture.lot.thumbnail), size * LOT_SIZE)
    : artElement(levelArt(picture.level.picture), size * ROOM.bleed);
}

const painters = new WeakMap<Element, () => unknown>();
const watcher = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    watcher.unobserve(target);
    painters.get(target)?.();
  }
});

/** A frame whose picture is fetched and painted only when it comes into view, so that a long list opens at once. */
export function lazyThumbnail(fetch: () => Promise<Thumbnail | null>, size = 1): HTMLElement {
  const frame = h("span", { class: "lazy thumbnail" });
  painters.set(frame, async () => {
    const picture = await fetch();
    if (picture) fill(frame, thumbnail(picture, size));
  });
  watcher.observe(frame);
  return frame;
}

/** Lets go of the frames in `part` that were never scrolled to. */
export function forgetThumbnails(part: Element): void {
  for (const frame of part.querySelectorAll(".lazy.thumbnail")) watcher.unobserve(frame);
}
