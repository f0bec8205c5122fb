import THEMES from "./art/palette.json";

export type Palette = typeof THEMES.light;

/** The board's colours in the present theme. Read them when you paint: {@link usePalette} changes them. */
export const PALETTE: Palette = { ...THEMES.light };

export function usePalette(theme: keyof typeof THEMES): void {
  Object.assign(PALETTE, THEMES.light, THEMES[theme]);
}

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

function brightness([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Light enough to show on asphalt. */
export function onAsphalt(rgb: Rgb): Rgb {
  return shade(rgb, Math.max(0.2, 1 - 95 / (255 - brightness(rgb))));
}

/** White or ink, whichever stands out on `rgb`. */
export function contrasting(rgb: Rgb): string {
  return brightness(rgb) > 165 ? PALETTE.ink : PALETTE.white;
}
