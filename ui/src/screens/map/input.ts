// The mouse and the keys on the map.

import { KEYS } from "../../kit/keymap";
import { within } from "../../kit/lifetime";
import { chord, isTaken } from "../../kit/shortcuts";
import { facing, GRIPS, gripPoint, grown, holds, moved, type Point, stretched, turnedTo } from "./frame";
import { GRIP_RADIUS, knobPoint } from "./paint-frame";
import type { MapStore } from "./store";

/** In the order of the keymap's arrows. */
const ARROWS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** What one key press does: in cells, degrees and CSS pixels. */
const STEP = { move: 0.5, turn: 1, pan: 80 };
/** So many pixels of the wheel double the zoom. */
const WHEEL = 400;
const RESIZE_CURSORS = ["ns-resize", "nesw-resize", "ew-resize", "nwse-resize"];

/** What a press at some place would take hold of. `drag` gets the pointer's place, in CSS pixels. */
interface Hold {
  cursor: string;
  drag(to: Point): void;
}

function holdAt(store: MapStore, from: Point, isFrameFree: boolean): Hold {
  const [frame, camera, start] = [store.frame.value, store.camera.value, store.toMap(from)];
  const isOn = ([x, y]: Point, radius: number): boolean => Math.hypot(x - from[0], y - from[1]) <= radius;
  const reshape = (cursor: string, next: (to: Point) => typeof frame): Hold => ({
    cursor,
    drag: (to) => store.change(() => next(store.toMap(to))),
  });
  if (isFrameFree) {
    if (isOn(knobPoint(store), 3 * GRIP_RADIUS)) return reshape("grab", (to) => facing(frame, to));
    const grip = GRIPS.find((it) => isOn(store.toPixels(gripPoint(frame, it)), 2 * GRIP_RADIUS));
    if (grip) {
      const eighths = Math.round((facing(frame, gripPoint(frame, grip)).angle + 180) / 45);
      return reshape(RESIZE_CURSORS[eighths % 4] ?? "move", (to) => stretched(frame, grip, to, store.map));
    }
    if (holds(frame, start))
      return reshape("move", ([x, y]) => ({
        ...frame,
        centre: [frame.centre[0] + x - start[0], frame.centre[1] + y - start[1]],
      }));
  }
  return {
    cursor: "default",
    drag: ([x, y]) => {
      store.camera.value = camera;
      store.pan([from[0] - x, from[1] - y]);
    },
  };
}

/** The left button takes the frame, and any button the map beside it. Escape gives a drag up. */
export function listenToPointer(element: HTMLElement, store: MapStore, closed: AbortSignal): void {
  const place = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  element.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) element.style.cursor = holdAt(store, place(event), true).cursor;
  });
  element.addEventListener("pointerdown", (press) => {
    const [hold, before, held] = [
      holdAt(store, place(press), press.button === 0),
      store.frame.value,
      within(closed),
    ];
    const options = { signal: held.signal, capture: true };
    const giveUp = (event: KeyboardEvent): void => {
      if (!KEYS.cancel.includes(chord(event))) return;
      event.preventDefault();
      store.change(() => before);
      held.abort();
    };
    element.setPointerCapture(press.pointerId);
    addEventListener("pointermove", (event) => hold.drag(place(event)), options);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => held.abort(), options);
    addEventListener("keydown", giveUp, options);
  });
  element.addEventListener("dblclick", (event) => store.snapTo(store.toMap(place(event))));
  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
    store.zoomBy(2 ** (-pixels / WHEEL), store.toMap(place(event)));
  });
}

/** They work wherever the focus is in `dialog`, but in a text field. */
export function listenToKeys(dialog: HTMLElement, store: MapStore): void {
  dialog.addEventListener("keydown", (event) => {
    if (isTaken(event)) return;
    const pressed = chord(event);
    const [move, size, pan] = [KEYS.move, KEYS.drag, KEYS.pan].map((keys) => ARROWS[keys.indexOf(pressed)]);
    const turn = Number(KEYS.turn.includes(pressed)) - Number(KEYS.turnBack.includes(pressed));
    if (pan) store.pan([pan[0] * STEP.pan, pan[1] * STEP.pan]);
    else if (move) store.change((frame) => moved(frame, [move[0] * STEP.move, move[1] * STEP.move]));
    else if (size) store.change((frame) => grown(frame, [1, 1], size, store.map));
    else if (turn) store.change((frame) => turnedTo(frame, frame.angle + turn * STEP.turn));
    else if (KEYS.jump.includes(pressed)) void store.snapTo(store.frame.value.centre);
    else return;
    if (!pan) store.keepInSight();
    event.preventDefault();
  });
}
