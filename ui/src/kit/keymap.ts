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

  undo: ["Ctrl+Z"],
  redo: ["Ctrl+Y", "Ctrl+Shift+Z"],
  hint: ["H"],
  takeHint: ["Enter"],
  showDesign: ["Shift+H"],
  nextLevel: ["N"],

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

  newDraft: ["Ctrl+N"],
  save: ["Ctrl+S"],
  saveAs: ["Ctrl+Shift+S"],
  nextColour: ["C"],
  addColour: ["Shift+C"],
} satisfies Record<string, Keys>;

const CAPS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Escape: "Esc",
  PageUp: "Page Up",
  PageDown: "Page Down",
};

/** What the keys say on a keyboard. The four arrows count as one, as in "Shift+arrows". */
export function keyNames(keys: Keys): string[] {
  const modifier = keys[0]?.replace("ArrowUp", "");
  if (`${keys}` === `${arrows(modifier)}`) return [modifier ? `${modifier}arrows` : "Arrows"];
  return keys.map((chord) => chord.replace(/\w+$/, (key) => CAPS[key] ?? key));
}

/** How far `KEYS.leap` and `KEYS.leapBack` move a run. */
export const LEAP_SECONDS = 5;
