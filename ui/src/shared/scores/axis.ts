/** One axis of a chart. */
export interface Axis {
  /** Round figures, evenly spaced. */
  ticks: number[];
  /** From 0 to 1. */
  place(figure: number): number;
}

const MOST_TICKS = 7;
/** The share of an axis that stays free at each end. */
const MARGIN = 0.08;

/** An axis for figures that are not negative. It spans at least `leastSpan`, so that one figure has room around it. */
export function axis(figures: number[], leastSpan: number): Axis {
  const [least, most] = figures.length > 0 ? [Math.min(...figures), Math.max(...figures)] : [0, 0];
  const span = Math.max(most - least, leastSpan);
  const from = Math.max(0, (least + most - span) / 2) - MARGIN * span;
  const length = (1 + 2 * MARGIN) * span;
  const power = 10 ** Math.floor(Math.log10(length / MOST_TICKS));
  const step = power * ([1, 2, 5].find((times) => length / (times * power) <= MOST_TICKS) ?? 10);
  const ticks = [];
  for (let count = Math.ceil(Math.max(0, from) / step); count * step <= from + length; count++)
    ticks.push(Number((count * step).toPrecision(12)));
  return { ticks, place: (figure) => (figure - from) / length };
}
