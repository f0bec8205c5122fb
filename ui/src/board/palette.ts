import THEMES from "../../../src-tauri/crates/picture/art/palette.json";

export type Palette = typeof THEMES.light;

/** The board's colours in the present theme. Read them when you paint: {@link usePalette} changes them. */
export const PALETTE: Palette = { ...THEMES.light };

export function usePalette(theme: keyof typeof THEMES): void {
  Object.assign(PALETTE, THEMES.light, THEMES[theme]);
}

/** An ink is a name in the palette, a CSS colour, or "own". */
export function colorOf(ink: string, own = PALETTE.white): string {
  return ink === "own" ? own : (PALETTE[ink as keyof Palette] ?? ink);
}
