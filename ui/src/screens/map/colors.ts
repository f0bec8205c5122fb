import type { Obstacle, SketchKind } from "../../backend/generated";
import { isDark } from "../../kit/appearance";

type Colors = Record<SketchKind | Obstacle, string> &
  Record<
    "land" | "house" | "edge" | "name" | "shade" | "free" | "frame" | "entrance" | "exit" | "paper",
    string
  >;

const LIGHT: Colors = {
  land: "#f4f1e8",
  green: "#c3ddb2",
  rock: "#d5d0c6",
  water: "#8fd0d4",
  building: "#e8d2bb",
  service: "#faf8f1",
  street: "#ffffff",
  "main-street": "#ffe49a",
  track: "#6d7480",
  edge: "#c4baa3",
  name: "#26303d",
  house: "#d9803f",
  tree: "#58a565",
  stone: "#7d8089",
  other: "#7d8089",
  shade: "#26303d14",
  free: "#6f9fe8",
  frame: "#1b64cc",
  entrance: "#137a47",
  exit: "#26303d",
  paper: "#fffdf8",
};

const DARK: Colors = {
  ...LIGHT,
  land: "#2a323e",
  green: "#35543f",
  rock: "#44484f",
  water: "#245f80",
  building: "#7a5c49",
  service: "#3d4755",
  street: "#5b6778",
  "main-street": "#8f7f4c",
  track: "#aab2c0",
  edge: "#1b212b",
  name: "#e9edf3",
  shade: "#06090e33",
  frame: "#7db6ff",
  entrance: "#4fd393",
  exit: "#e9edf3",
  paper: "#252d3a",
};

/** The map's colours in the present theme. */
export const colors = (): Colors => (isDark() ? DARK : LIGHT);
