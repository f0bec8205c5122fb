export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

export const whole = (number) => Math.round(number).toLocaleString("en");
