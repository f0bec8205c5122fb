// The panel beside the map: the level as it would be, and the frame in figures.

import type { CutoutView, MapFrame } from "../../backend/generated";
import { pictureArt } from "../../board/art/painter";
import { artElement } from "../../board/art/pen";
import { clamp } from "../../board/geometry";
import { button, setPressed } from "../../kit/controls";
import { discardChildren, fill, h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { follow, watch } from "../../kit/state";
import { type StepperOptions, stepper } from "../../kit/stepper";
import { labelled, say } from "../../kit/words";
import { grown, turnedTo } from "./frame";
import type { MapStore } from "./store";

/** In CSS pixels. */
const PREVIEW = { width: 288, height: 216 };
/** In cells. The preview has the detail of a board whose pixels are this small. */
const PREVIEW_PIXEL = 1 / 24;
/** A drag must rest for this long before the preview is painted, which takes longer than a frame. */
const REST_MS = 120;

function previewOf({ picture: { stamps, bounds } }: CutoutView): HTMLCanvasElement {
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  const scale = Math.min(PREVIEW.width / width, PREVIEW.height / height);
  const [beside, above] = [(PREVIEW.width / scale - width) / 2, (PREVIEW.height / scale - height) / 2];
  const shown = {
    left: bounds.left - beside,
    top: bounds.top - above,
    right: bounds.right + beside,
    bottom: bounds.bottom + above,
  };
  return artElement(pictureArt({ stamps, bounds: shown }, PREVIEW_PIXEL), PREVIEW.width);
}

function preview(store: MapStore, closed: AbortSignal): HTMLElement[] {
  const picture = h("div", { class: "preview", role: "img", "aria-label": say("import-preview") });
  const [name, summary] = [h("h3"), h("p", { role: "status" })];
  let timer = 0;
  onClose(closed, () => clearTimeout(timer));
  const show = (cutout?: CutoutView): void => {
    if (!cutout) return;
    const entrances = cutout.gates.filter(({ isEntrance }) => isEntrance).length;
    const counts = { entrances, exits: cutout.gates.length - entrances, routes: cutout.routes };
    fill(name, cutout.name);
    fill(
      summary,
      cutout.lack ?? say("import-gates", counts),
      cutout.lack === null && cutout.routes <= 2 && h("small", {}, say("import-no-junction")),
      cutout.leftOut > 0 && h("small", {}, say("import-left-out", { streets: cutout.leftOut })),
    );
    summary.classList.toggle("lack", cutout.lack !== null);
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      discardChildren(picture);
      picture.append(previewOf(cutout));
    }, REST_MS);
  };
  watch(() => store.cutout.value, show, closed);
  return [picture, name, summary];
}

function row(label: string, control: HTMLElement): HTMLElement {
  return h("div", { class: "row", role: "group", "aria-label": label }, h("span", {}, label), control);
}

function figures(store: MapStore, closed: AbortSignal): HTMLElement[] {
  const { cells, scales } = store.map;
  const field = (
    key: "columns" | "rows" | "scale" | "angle",
    options: StepperOptions,
    set: (frame: MapFrame, value: number) => MapFrame,
  ): HTMLElement => {
    const { element, show } = stepper(options, (next) =>
      store.change((frame) => set(frame, next(frame[key]))),
    );
    follow(() => show(store.frame.value[key]), closed);
    return row(options.label, element);
  };
  const side = { least: cells[0], most: cells[1] };
  return [
    field("columns", { ...labelled("import-columns"), ...side }, (frame, columns) =>
      grown(frame, [1, 1], [columns - frame.columns, 0], store.map),
    ),
    field("rows", { ...labelled("import-rows"), ...side }, (frame, rows) =>
      grown(frame, [1, 1], [0, rows - frame.rows], store.map),
    ),
    field("scale", { ...labelled("import-scale"), least: scales[0], most: scales[1] }, (frame, scale) => ({
      ...frame,
      scale: clamp(scale, ...scales),
    })),
    field("angle", { ...labelled("import-angle"), least: -Infinity }, turnedTo),
  ];
}

function roadSide(store: MapStore, closed: AbortSignal): HTMLElement {
  const buttons = (["left", "right"] as const).map((side) => {
    const element = button(labelled(`import-keep-${side}`), () => {
      store.side.value = side;
    });
    follow(() => {
      const isKept = (store.side.value ?? store.cutout.value?.side) === side;
      setPressed(element, isKept);
      element.setAttribute("aria-keyshortcuts", isKept ? "" : KEYS.swapSide.join(" "));
    }, closed);
    return element;
  });
  return row(say("import-keep"), h("div", { class: "segments" }, ...buttons));
}

export function sidePanel(store: MapStore, closed: AbortSignal): HTMLElement {
  const warnings = store.map.warnings.problems.map(({ message }) =>
    h(
      "li",
      { class: "warning" },
      message.replace(/^./, (it) => it.toUpperCase()),
    ),
  );
  return h(
    "div",
    { class: "panel" },
    ...preview(store, closed),
    ...figures(store, closed),
    roadSide(store, closed),
    warnings.length > 0 && h("ul", { class: "problems" }, ...warnings),
  );
}
