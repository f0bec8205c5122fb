// How tunes are written down. A step is a quaver.

export interface ThemeNote {
  /** From the start of its bar. */
  step: number;
  steps: number;
  degree: number;
}

/**
 * The notes of each bar. Bars are parted by `|`, and have a word for each step: a degree from 1 to 7, with `'` for
 * the octave above or `,` for the one below, or `-` to hold the note before, or `.` for a rest.
 */
export function readTheme(text: string): ThemeNote[][] {
  return text.split("|").map((bar) => {
    const words = bar.trim().split(/\s+/);
    return words.flatMap((word, step) => {
      if (word === "-" || word === ".") return [];
      let steps = 1;
      while (words[step + steps] === "-") steps++;
      const octave = word.endsWith("'") ? 1 : word.endsWith(",") ? -1 : 0;
      return [{ step, steps, degree: Number.parseInt(word, 10) - 1 + 7 * octave }];
    });
  });
}
