import type { Pen } from "../../board/art/pen";
import { button } from "../../kit/controls";
import { h } from "../../kit/dom";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { follow } from "../../kit/state";
import { labelled, say } from "../../kit/words";
import { colors } from "./colors";
import { listenToPointer } from "./input";
import { paintFrame } from "./paint-frame";
import { paintMap } from "./paint-map";
import type { MapStore } from "./store";

const ZOOM_STEP = 1.5;

/** A canvas that is painted again at the next frame after `reads` has changed. */
function layer(
  store: MapStore,
  reads: () => unknown,
  paint: (pen: Pen, store: MapStore) => void,
  closed: AbortSignal,
): HTMLCanvasElement {
  const canvas = h("canvas");
  let request = 0;
  const repaint = (): void => {
    const [width, height] = store.size.value;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    pen?.scale(devicePixelRatio, devicePixelRatio);
    if (pen) paint(pen, store);
  };
  follow(() => {
    void [store.size.value, store.camera.value, colors(), reads()];
    cancelAnimationFrame(request);
    request = requestAnimationFrame(repaint);
  }, closed);
  onClose(closed, () => {
    cancelAnimationFrame(request);
    canvas.width = 0;
  });
  return canvas;
}

/** The map with its frame, its credit and the buttons that zoom it. */
export function mapView(store: MapStore, closed: AbortSignal): HTMLElement {
  const sheet = h(
    "div",
    { class: "sheet", tabindex: 0, role: "application", "aria-label": say("import-map"), autofocus: true },
    layer(store, () => store.sketch.value, paintMap, closed),
    layer(store, () => [store.frame.value, store.cutout.value], paintFrame, closed),
  );
  listenToPointer(sheet, store, closed);
  const sizes = new ResizeObserver(() => {
    const isFirst = store.size.value[0] === 0;
    store.size.value = [sheet.clientWidth, sheet.clientHeight];
    if (isFirst) store.fit();
  });
  sizes.observe(sheet);
  onClose(closed, () => sizes.disconnect());

  const zoom = h(
    "div",
    { class: "zoom" },
    button({ ...labelled("zoom-out"), icon: "minus", look: "quiet", keys: KEYS.zoomOut }, () =>
      store.zoomBy(1 / ZOOM_STEP),
    ),
    button({ ...labelled("import-fit"), icon: "fit", look: "quiet", keys: KEYS.fit }, () => store.fit()),
    button({ ...labelled("zoom-in"), icon: "plus", look: "quiet", keys: KEYS.zoomIn }, () =>
      store.zoomBy(ZOOM_STEP),
    ),
  );
  return h("div", { class: "view" }, sheet, h("small", { class: "credit" }, store.map.credit), zoom);
}
