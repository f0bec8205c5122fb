import { type PlainId, say } from "./words";

// Every key of the game but those of the tools, which each tool names itself. The help screen reads the same table.

/** Chords such as "R" or "Ctrl+Shift+Z", of which any one will do. The first is the one that tooltips show. */
export type Keys = readonly string[];

/** The four arrow keys, clockwise from up. */
const arrows = (modifier = ""): Keys =>
  ["Up", "Right", "Down", "Left"].map((way) => `${modifier}Arrow${way}`);

export const KEYS = {
  help: ["F1", "?"],
  levels: ["Ctrl+M"],
  open: ["Ctrl+O"],
  paste: ["Ctrl+V"],
  reload: ["F5"],
  editor: ["Ctrl+E"],
  settings: ["Ctrl+,"],
  mute: ["Shift+M"],
  nextRegion: ["F6"],
  previousRegion: ["Shift+F6"],
  cancel: ["Escape"],

  zoomIn: ["+", "="],
  zoomOut: ["-"],
  fit: ["0"],
  pan: arrows("Ctrl+"),

  move: arrows(),
  drag: arrows("Shift+"),
  click: ["Enter"],
  erase: ["Delete", "Backspace"],
  jump: ["J"],
  jumpBack: ["Shift+J"],

  swapSide: ["K"],
  removeOldRoad: ["X"],
  selectAll: ["Ctrl+A"],
  copy: ["Ctrl+C"],
  cut: ["Ctrl+X"],
  turn: ["E"],
  turnBack: ["Shift+E"],
  mirror: ["F"],
  flip: ["Shift+F"],

  undo: ["Ctrl+Z"],
  redo: ["Ctrl+Y", "Ctrl+Shift+Z"],
  hint: ["H"],
  takeHint: ["Enter"],
  showDesign: ["Shift+H"],
  nextLevel: ["N"],
  rushHour: ["Shift+Space"],
  chart: ["Shift+S"],

  arrivals: ["1"],
  junctions: ["2"],
  wave: ["3"],
  earlier: ["ArrowLeft"],
  later: ["ArrowRight"],

  play: ["Space"],
  stepBack: ["ArrowLeft"],
  step: ["ArrowRight"],
  leapBack: ["Shift+ArrowLeft"],
  leap: ["Shift+ArrowRight"],
  rewind: ["Home"],
  skip: ["End"],
  /** Each sets the speed that it names. */
  speed: ["1", "2", "4", "8"],
  heatMap: ["M"],
  previousCar: ["ArrowUp"],
  nextCar: ["ArrowDown"],

  restart: ["R"],
  showWayOut: ["S"],
  earlierLots: ["PageUp"],
  laterLots: ["PageDown"],
  nextUnsolved: ["U"],
  makeHarder: ["H"],

  newDraft: ["Ctrl+N"],
  save: ["Ctrl+S"],
  saveAs: ["Ctrl+Shift+S"],
  nextColour: ["C"],
  addColour: ["Shift+C"],
  duplicateCars: ["Ctrl+D"],
  rectangle: ["G"],
} satisfies Record<string, Keys>;

const ARROW_CAPS: Record<string, string> = { ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓", ArrowLeft: "←" };
const WORDED_CAPS: Record<string, PlainId> = {
  Backspace: "key-backspace",
  Delete: "key-delete",
  End: "key-end",
  Enter: "key-enter",
  Escape: "key-escape",
  Home: "key-home",
  PageDown: "key-page-down",
  PageUp: "key-page-up",
  Space: "key-space",
  Tab: "key-tab",
};

function chordName(chord: string): string {
  const [, modifier, rest = ""] = /^(Ctrl|Shift)\+(.+)/.exec(chord) ?? [];
  if (modifier)
    return say(modifier === "Ctrl" ? "key-with-ctrl" : "key-with-shift", { key: chordName(rest) });
  const worded = WORDED_CAPS[chord];
  return worded ? say(worded) : (ARROW_CAPS[chord] ?? chord);
}

/** What the keys say on a keyboard. The four arrows count as one, as in "Shift+arrows". */
export function keyNames(keys: Keys): string[] {
  const modifier = keys[0]?.replace("ArrowUp", "");
  if (`${keys}` !== `${arrows(modifier)}`) return keys.map(chordName);
  return [modifier ? chordName(modifier + say("key-arrows-after-modifier")) : say("key-arrows")];
}

/** How far `KEYS.leap` and `KEYS.leapBack` move a run. */
export const LEAP_SECONDS = 5;
