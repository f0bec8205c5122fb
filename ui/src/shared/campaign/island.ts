// The campaign's map: its picture, with elements standing on it.

import type { CampaignMap, Picture, Shelf } from "../../backend/generated";
import { saves } from "../../backend/saves";
import { DETAIL } from "../../board/art/generated";
import { paintStamps } from "../../board/art/painter";
import type { Point } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import { Viewport } from "../../board/viewport";
import { interfaceScale, isDark } from "../../kit/appearance";
import { h } from "../../kit/dom";
import { onClose } from "../../kit/lifetime";
import { onChange } from "../../kit/state";
import { allCards, isWon } from "./levels";

/** In cells: how much of the sea in the picture's bounds may be out of view. */
const SPARE_SEA = { x: 1.4, y: 0.5 };

// The menu is opened far more often than the map changes, so the last answer and the last painting are kept.
let fetched: { wins: string; map: CampaignMap } | undefined;
let painted: { picture: Picture; look: string; canvas: HTMLCanvasElement } | undefined;

/** The map as it has grown with the wins on these chapters. */
export async function mapOf(chapters: Shelf[]): Promise<CampaignMap> {
  const wins = allCards(chapters).map(isWon).join();
  if (fetched?.wins !== wins) fetched = { wins, map: await saves.campaignMap() };
  return fetched.map;
}

/** For each chapter, where its levels stand. */
export function stopsOf({ regions }: CampaignMap): Point[][] {
  return regions.map(({ stops }) => stops.map(([x, y]) => ({ x, y })));
}

/** Makes an element a mark for {@link island}, with its middle on a point of the picture. */
export function standingAt({ x, y }: Point, element: HTMLElement): HTMLElement {
  element.style.setProperty("--x", `${x}`);
  element.style.setProperty("--y", `${y}`);
  return element;
}

function paint(canvas: HTMLCanvasElement, { stamps }: Picture, view: Viewport): void {
  const { width, height, scale, origin } = view;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
  if (!pen) return;
  pen.fillStyle = PALETTE.water;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.transform(scale, 0, 0, scale, origin.x, origin.y);
  // A small map keeps its trees and houses, which a board of that scale would leave out.
  const pixel = 1 / Math.max(scale, DETAIL + 1);
  paintStamps({ pen, visible: view.visible(), pixel }, [stamps], () => 1);
}

function painting(picture: Picture, view: Viewport): HTMLCanvasElement {
  const look = [view.width, view.height, view.scale, devicePixelRatio, isDark()].join();
  if (painted?.picture !== picture || painted.look !== look) {
    painted = { picture, look, canvas: painted?.canvas ?? h("canvas") };
    paint(painted.canvas, picture, view);
  }
  return painted.canvas;
}

/** It fills its parent, and is painted anew for each size and theme. Marks can take their size from `--cell`. */
export function island({ picture }: CampaignMap, marks: HTMLElement[], closed: AbortSignal): HTMLElement {
  const { left, top, right, bottom } = picture.bounds;
  const { x, y } = SPARE_SEA;
  const view = new Viewport({ left: left + x, top: top + y, right: right - x, bottom: bottom - y });
  const [canvas, layer] = [h("canvas"), h("div", { class: "marks" }, ...marks)];
  const element = h("div", { class: "island" }, canvas, layer);
  const show = (): void => {
    if (element.clientWidth === 0) return;
    view.resize(element.clientWidth, element.clientHeight, interfaceScale());
    const source = painting(picture, view);
    Object.assign(canvas, { width: source.width, height: source.height });
    canvas.getContext("2d", { alpha: false })?.drawImage(source, 0, 0);
    layer.style.setProperty("--cell", `${view.scale}px`);
    Object.assign(layer.style, { left: `${view.origin.x}px`, top: `${view.origin.y}px` });
  };
  const sizes = new ResizeObserver(show);
  sizes.observe(element);
  // The palette changes with the theme too, and has to be first.
  onChange(isDark, () => queueMicrotask(show), closed);
  onClose(closed, () => {
    sizes.disconnect();
    canvas.width = 0;
  });
  return element;
}
