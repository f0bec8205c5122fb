// The controls that each page of the help lists.

import { KEYS } from "../../kit/keymap";
import type { Control } from "./parts";

const HISTORY: Control[] = [
  { aim: "undo", icons: ["undo"], keys: [KEYS.undo] },
  { aim: "redo", icons: ["redo"], keys: [KEYS.redo] },
];

export const CURSOR: Control[] = [
  { aim: "go-to-cell", keys: [KEYS.move] },
  { aim: "use-tool", keys: [KEYS.click] },
  { aim: "drag-tool", keys: [KEYS.drag] },
  { aim: "toggle-arrow", keys: [KEYS.drag] },
  { aim: "give-up", icons: [], keys: [KEYS.cancel] },
  { aim: "erase", keys: [KEYS.erase] },
  { aim: "jump", icons: [], keys: [KEYS.jump, KEYS.jumpBack] },
  ...HISTORY,
];

export const BUILDING: Control[] = [
  { aim: "simulate", keys: [KEYS.play] },
  { aim: "rush-hour", keys: [KEYS.rushHour] },
  { aim: "chart", keys: [KEYS.chart] },
  { aim: "hint", keys: [KEYS.hint] },
  { aim: "take-hint", keys: [KEYS.takeHint] },
  { aim: "solution", icons: ["eye"], keys: [KEYS.showDesign] },
  { aim: "close-panel", icons: ["close"], keys: [KEYS.cancel] },
];

export const AREAS: Control[] = [
  { aim: "swap-side", icons: ["swap"], keys: [KEYS.swapSide] },
  { aim: "remove-old-road", keys: [KEYS.removeOldRoad] },
  { aim: "select-area", keys: [KEYS.drag] },
  { aim: "select-all", keys: [KEYS.selectAll] },
  { aim: "turn-area", icons: ["turn"], keys: [KEYS.turn] },
  { aim: "mirror-area", icons: ["mirror", "flip"], keys: [KEYS.mirror, KEYS.flip] },
  { aim: "copy-area", icons: ["copy", "paste"], keys: [KEYS.copy, KEYS.paste] },
  { aim: "cut-area", icons: ["cut"], keys: [KEYS.cut] },
  { aim: "erase-area", icons: ["trash"], keys: [KEYS.erase] },
];

export const TUNING: Control[] = [
  { aim: "arrivals", keys: [KEYS.arrivals] },
  { aim: "junctions", keys: [KEYS.junctions] },
  { aim: "wave", keys: [KEYS.wave] },
  { aim: "move-band", keys: [KEYS.earlier, KEYS.later] },
];

export const RUNNING: Control[] = [
  { aim: "pause", icons: ["pause", "play"], keys: [KEYS.play] },
  { aim: "step", icons: ["back", "step"], keys: [KEYS.stepBack, KEYS.step] },
  { aim: "leap", keys: [KEYS.leapBack, KEYS.leap] },
  { aim: "rewind", keys: [KEYS.rewind] },
  { aim: "skip", keys: [KEYS.skip] },
  { aim: "speed", keys: [KEYS.speed] },
  { aim: "inspect-car", keys: [KEYS.previousCar, KEYS.nextCar] },
  { aim: "inspect-junction", keys: [KEYS.jump, KEYS.jumpBack] },
  { aim: "heat-map", keys: [KEYS.heatMap] },
  { aim: "build", keys: [KEYS.cancel] },
  { aim: "next-level", keys: [KEYS.nextLevel] },
];

export const PARKING: Control[] = [
  { aim: "choose-vehicle", keys: [KEYS.drag] },
  { aim: "next-vehicle", icons: [], keys: [KEYS.jump, KEYS.jumpBack] },
  { aim: "slide", keys: [KEYS.move] },
  { aim: "let-go", keys: [KEYS.cancel] },
  ...HISTORY,
  { aim: "restart", keys: [KEYS.restart] },
  { aim: "lot-hint", keys: [KEYS.hint] },
  { aim: "way-out", keys: [KEYS.showWayOut] },
  { aim: "replay", icons: ["pause", "back", "step"], keys: [KEYS.play, KEYS.stepBack, KEYS.step] },
  { aim: "next-lot", keys: [KEYS.nextLevel] },
  { aim: "next-unsolved", keys: [KEYS.nextUnsolved] },
  { aim: "turn-pages", icons: ["left", "right"], keys: [KEYS.earlierLots, KEYS.laterLots] },
];

export const EDITING: Control[] = [
  { aim: "next-colour", keys: [KEYS.nextColour] },
  { aim: "add-colour", icons: ["plus"], keys: [KEYS.addColour] },
  { aim: "duplicate-cars", icons: ["duplicate"], keys: [KEYS.duplicateCars] },
  { aim: "timeline", keys: [KEYS.arrivals] },
  { aim: "rectangle", keys: [KEYS.rectangle] },
  { aim: "lot-solution", keys: [KEYS.showWayOut] },
  { aim: "harder", keys: [KEYS.makeHarder] },
  { aim: "play-test", keys: [KEYS.play] },
  { aim: "end-play-test", keys: [KEYS.editor] },
  { aim: "save", keys: [KEYS.save] },
  { aim: "save-as", keys: [KEYS.saveAs] },
  { aim: "drafts", keys: [KEYS.newDraft] },
];

export const GAME: Control[] = [
  { aim: "levels", keys: [KEYS.levels] },
  { aim: "open", keys: [KEYS.open] },
  { aim: "reload", keys: [KEYS.reload] },
  { aim: "paste", keys: [KEYS.paste] },
  { aim: "editor", keys: [KEYS.editor] },
  { aim: "mute", icons: ["sound"], keys: [KEYS.mute] },
  { aim: "settings", icons: ["settings"], keys: [KEYS.settings] },
  { aim: "help", icons: ["help"], keys: [KEYS.help] },
];

export const FRAMING: Control[] = [
  { aim: "move-frame", keys: [KEYS.move] },
  { aim: "snap-frame", keys: [KEYS.jump] },
  { aim: "size-frame", keys: [KEYS.drag] },
  { aim: "turn-frame", keys: [KEYS.turn, KEYS.turnBack] },
  { aim: "pan-map", keys: [KEYS.pan] },
  { aim: "keep-side", keys: [KEYS.swapSide] },
  { aim: "reset-frame", icons: ["restart"], keys: [KEYS.restart] },
  { aim: "make-level", keys: [KEYS.click] },
];

export const VIEW: Control[] = [
  { aim: "zoom-in", keys: [KEYS.zoomIn] },
  { aim: "zoom-out", keys: [KEYS.zoomOut] },
  { aim: "pan", keys: [KEYS.pan] },
  { aim: "fit", icons: ["fit"], keys: [KEYS.fit] },
];

export const FOCUS: Control[] = [
  { aim: "next-control", icons: [], keys: [["Tab", "Shift+Tab"]] },
  { aim: "next-region", icons: [], keys: [KEYS.nextRegion, KEYS.previousRegion] },
  { aim: "move-focus", icons: [], keys: [KEYS.move] },
  { aim: "press", keys: [KEYS.click] },
  { aim: "close-dialog", icons: ["close"], keys: [KEYS.cancel] },
];
