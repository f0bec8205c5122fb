import type { Direction } from "../backend/generated";
import { button } from "../kit/controls";
import { h } from "../kit/dom";
import { steersByKeys } from "../kit/focus";
import { KEYS } from "../kit/keymap";
import { onKeys } from "../kit/shortcuts";
import { labelled } from "../kit/words";
import { offset, type Point } from "./geometry";
import { mouseButton } from "./mouse-button";
import type { BoardScene } from "./scene";

/** A press that is being followed to its release, wherever that happens. Points are on the board. */
export interface Drag {
  move(point: Point): void;
  end(): void;
  cancel(): void;
}

export interface PointerHandlers {
  /** The point under a pointer that isn't pressed, or nothing once it has left. */
  hover?(point: Point | undefined): void;
  /** A press that returns no drag pans the board, or ends as a click. */
  press?(point: Point, button: "left" | "right"): Drag | undefined;
  click?(point: Point): void;
}

/** A press that strays less than this many pixels is a click. */
const SLOP = 5;
const ZOOM_STEP = 1.25;
/** How far a key pans, as a share of the board's height on the screen. */
const PAN_STEP = 1 / 6;

/** The way that an arrow key points. */
export function arrowOf({ key }: KeyboardEvent): Direction {
  return key.replace("Arrow", "").toLowerCase() as Direction;
}

/** Follows the mouse on the board. The wheel zooms, and the middle button always pans, as keys do. */
export function followPointer(scene: BoardScene, handlers: PointerHandlers, signal: AbortSignal): void {
  const { host } = scene.stage;
  let drag: Drag | undefined;
  const onScreen = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = host.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const onBoard = (event: MouseEvent): Point => scene.view.toBoard(onScreen(event));
  const finish = (how: "end" | "cancel"): void => {
    const finished = drag;
    drag = undefined;
    finished?.[how]();
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    act: (event: HTMLElementEventMap[Type]) => void,
  ): void => host.addEventListener(type, act, { signal, passive: false });

  on("pointerdown", (event) => {
    finish("cancel");
    host.setPointerCapture(event.pointerId);
    const point = onBoard(event);
    const pressed = mouseButton(event, navigator.platform);
    const own = pressed === "other" ? undefined : handlers.press?.(point, pressed);
    drag = own ?? panning(scene, point, () => pressed === "left" && handlers.click?.(point));
  });
  on("pointermove", (event) => {
    // A release that went to another window shows only as a move with no button down.
    if (event.buttons === 0) finish("end");
    // A busy page gets several moves as one, and a road would cut its corners.
    const earlier = drag && "getCoalescedEvents" in event ? event.getCoalescedEvents().slice(0, -1) : [];
    for (const step of earlier) drag?.move(onBoard(step));
    if (drag) drag.move(onBoard(event));
    else handlers.hover?.(onBoard(event));
  });
  on("pointerup", (event) => {
    drag?.move(onBoard(event));
    finish("end");
  });
  on("pointercancel", () => finish("cancel"));
  // After a click, WebKit reports that the pointer has left and come back.
  on("pointerenter", (event) => !drag && handlers.hover?.(onBoard(event)));
  on("pointerleave", () => handlers.hover?.(undefined));
  on("wheel", (event) => {
    event.preventDefault();
    const notches = Math.max(-1, Math.min(1, event.deltaMode === 0 ? event.deltaY / 60 : event.deltaY));
    scene.changeView((view) => view.zoom(ZOOM_STEP ** -notches, onScreen(event)));
  });
  // During a drag, Escape gives it up and no other key is a shortcut.
  const takeKey = (event: KeyboardEvent): void => {
    if (!drag) return;
    event.preventDefault();
    if (event.key === "Escape") finish("cancel");
  };
  addEventListener("keydown", takeKey, { signal, capture: true });
  signal.addEventListener("abort", () => finish("cancel"));
  const pan = (event: KeyboardEvent): void =>
    scene.changeView((view) =>
      view.pan(offset({ x: 0, y: 0 }, arrowOf(event), -Math.round(PAN_STEP * view.height))),
    );
  onKeys(KEYS.pan, pan, signal);
  // Or the button that led here would keep Space and Enter for itself.
  if (steersByKeys()) host.focus();
}

/** Keeps the point that was grabbed under the pointer. */
function panning(scene: BoardScene, grabbed: Point, click: () => void): Drag {
  let hasMoved = false;
  return {
    move: ({ x, y }) => {
      const by = { x: (x - grabbed.x) * scene.view.scale, y: (y - grabbed.y) * scene.view.scale };
      hasMoved ||= Math.hypot(by.x, by.y) > SLOP;
      if (hasMoved) scene.changeView((view) => view.pan(by));
    },
    end: () => hasMoved || click(),
    cancel: () => {},
  };
}

export function zoomButtons(scene: BoardScene): HTMLElement {
  const zoom = (factor: number) => (): void => scene.changeView((view) => view.zoom(factor));
  return h(
    "div",
    { class: "zoom" },
    button(
      { ...labelled("zoom-out"), icon: "minus", look: "quiet", keys: KEYS.zoomOut },
      zoom(1 / ZOOM_STEP),
    ),
    button({ ...labelled("zoom-fit"), icon: "fit", look: "quiet", keys: KEYS.fit }, () =>
      scene.changeView((view) => view.fit()),
    ),
    button({ ...labelled("zoom-in"), icon: "plus", look: "quiet", keys: KEYS.zoomIn }, zoom(ZOOM_STEP)),
  );
}
