export const PALETTE = {
  table: "#f4efe4",
  ink: "#26303d",
  shadow: "rgba(28, 38, 56, 0.22)",
  white: "#ffffff",

  editable: "#9ccbf2",
  gridLine: "rgba(34, 84, 140, 0.42)",
  road: "#6c727c",
  givenRoad: "#565b65",
  kerb: "#e9e6de",
  deck: "#868c96",

  lawn: "#8fd07f",
  leaves: ["#3f9d57", "#4cae5c", "#35894f"],
  yard: "#f8c489",
  roofs: ["#f08a30", "#e9772b", "#f59d3d"],
  gravel: "#d9d1bf",
  rock: "#9b9a98",
  water: "#1f8fa8",
  hazard: "#c9b8d8",

  good: "#1fa463",
  caution: "#ffb627",
  bad: "#e23b3b",
  focus: "#1f6fe0",
} as const;

export type Rgb = [number, number, number];

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgba(${Math.round(red)}, ${Math.round(green)}, ${Math.round(blue)}, ${alpha})`;
}

/** Towards white for a positive share, towards black for a negative one. */
export function shade(rgb: Rgb, share: number): Rgb {
  return rgb.map((part) => part + (share > 0 ? 255 - part : part) * share) as Rgb;
}

/** Takes the glare off pure colours such as "red" and "blue". */
export function paintwork(rgb: Rgb): Rgb {
  return rgb.map((part, index) => part * 0.8 + ([38, 50, 44][index] ?? 0)) as Rgb;
}

/** White or ink, whichever stands out on `rgb`. */
export function contrasting([red, green, blue]: Rgb): string {
  return 0.3 * red + 0.59 * green + 0.11 * blue > 165 ? PALETTE.ink : PALETTE.white;
}
