// The sound of each edit, once Rust has accepted it.

import type { DraftEdit, Edit } from "../../backend/generated";
import type { EffectName } from "./effects";

type Kind = (Edit | DraftEdit["edit"])["kind"];

/** An edit that isn't listed changes a figure, and gets the smallest sound. */
const SOUNDS: Partial<Record<Kind, EffectName>> = {
  stroke: "road",
  street: "road",
  roundabout: "road",
  paste: "road",
  "move-area": "park",
  "erase-area": "erase",
  "toggle-arrow": "arrow",
  "one-way": "arrow",
  "toggle-sign": "sign",
  place: "sign",
  "toggle-filter": "sign",
  "next-stage": "connect",
  "toggle-railway": "road",
  "toggle-walkers": "park",
  "toggle-bridge": "bridge",
  "install-signal": "light",
  "install-light": "light",
  remove: "erase",
  erase: "erase",
  "erase-for": "erase",
  "remove-signal": "erase",
  "remove-flow": "erase",
  paint: "scenery",
  fill: "scenery",
  "duplicate-flow": "park",
  "remove-starter": "erase",
  wall: "bridge",
  "toggle-entrance": "park",
  "place-exit": "sign",
  park: "park",
  move: "park",
  "make-target": "sign",
  replace: "connect",
};

export function soundOf(edit: Edit | DraftEdit["edit"]): EffectName {
  return edit.kind === "build" ? soundOf(edit.edit) : (SOUNDS[edit.kind] ?? "pick");
}
