// The controls that each page of the help lists.

import { KEYS, LEAP_SECONDS } from "../../kit/keymap";
import type { Control } from "./parts";

const HISTORY: Control[] = [
  ["Undo", ["undo"], KEYS.undo],
  ["Redo", ["redo"], KEYS.redo],
];

export const CURSOR: Control[] = [
  ["Go to a cell", "Point at it", KEYS.move],
  ["Use the tool", "Click", KEYS.click],
  ["Use it on many cells", "Drag", KEYS.drag],
  ["Turn an arrow on or off", "Click that side", KEYS.drag],
  ["Give up a drag", "", KEYS.cancel],
  ["Erase, with any tool", "Right button", KEYS.erase],
  ["Jump to the next gate", "", KEYS.jump, KEYS.jumpBack],
  ...HISTORY,
];

export const BUILDING: Control[] = [
  ["Run the traffic", "Simulate", KEYS.play],
  ["Get a hint", "Hint", KEYS.hint],
  ["Follow the hint", "Do it", KEYS.takeHint],
  ["Watch a solution", ["eye"], KEYS.showDesign],
  ["Close a hint or a signal", ["close"], KEYS.cancel],
];

export const RUNNING: Control[] = [
  ["Pause or play", ["pause", "play"], KEYS.play],
  ["Step back or on", ["back", "step"], KEYS.stepBack, KEYS.step],
  [`Go ${LEAP_SECONDS} s back or on`, "The timeline", KEYS.leapBack, KEYS.leap],
  ["Go to the start", "The timeline", KEYS.rewind],
  ["Go to the end", "Skip to result", KEYS.skip],
  ["Change the speed", "1× to 8×", KEYS.speed],
  ["Ask a car what it waits for", "Click it", KEYS.previousCar, KEYS.nextCar],
  ["Look at a junction", "Click it", KEYS.jump, KEYS.jumpBack],
  ["See where time was lost", "Heat map", KEYS.heatMap],
  ["Build again", "Back to building", KEYS.cancel],
  ["Go on after a win", "Next level", KEYS.nextLevel],
];

export const PARKING: Control[] = [
  ["Choose a vehicle", "Click it", KEYS.drag],
  ["Choose each in turn", "", KEYS.jump, KEYS.jumpBack],
  ["Slide it", "Drag, or click a dot", KEYS.move],
  ["Let go of it", "Click elsewhere", KEYS.cancel],
  ...HISTORY,
  ["Start again", "Restart", KEYS.restart],
  ["See the best next move", "Hint", KEYS.hint],
  ["Watch the way out", "Show solution", KEYS.showWayOut],
  ["Pause it, or step through it", ["pause", "back", "step"], KEYS.play, KEYS.stepBack, KEYS.step],
  ["Go on", "Next lot", KEYS.nextLevel],
  ["Turn the pages of a pack", ["left", "right"], KEYS.earlierLots, KEYS.laterLots],
];

export const EDITING: Control[] = [
  ["Choose the next colour", "Click its car", KEYS.nextColour],
  ["Add a colour", ["plus"], KEYS.addColour],
  ["Try the level", "Play-test", KEYS.play],
  ["Come back from that", "Back to the editor", KEYS.editor],
  ["Save to a file", "Save", KEYS.save],
  ["Save to another file", "Save as…", KEYS.saveAs],
  ["Start another level, or reopen one", "Drafts…", KEYS.newDraft],
];

export const GAME: Control[] = [
  ["Choose a level", "Levels", KEYS.levels],
  ["Open a level file", "Open…", KEYS.open],
  ["Reload it when it changes", "Reload", KEYS.reload],
  ["Paste a level's code", "Share", KEYS.paste],
  ["Make a level", "Editor", KEYS.editor],
  ["Turn the sound on or off", ["sound"], KEYS.mute],
  ["Change the settings", ["settings"], KEYS.settings],
  ["Show this help", ["help"], KEYS.help],
];

export const VIEW: Control[] = [
  ["Zoom in", "The wheel", KEYS.zoomIn],
  ["Zoom out", "The wheel", KEYS.zoomOut],
  ["Move the board", "Middle button", KEYS.pan],
  ["See all of it", ["fit"], KEYS.fit],
];

export const FOCUS: Control[] = [
  ["Go to the next control, or back", "", ["Tab", "Shift+Tab"]],
  ["Go to the header, board, side or toolbar", "", KEYS.nextRegion, KEYS.previousRegion],
  ["Move about a menu or a dialog", "", KEYS.move],
  ["Press a button", "Click", KEYS.click],
  ["Close a menu or a dialog", ["close"], KEYS.cancel],
];
