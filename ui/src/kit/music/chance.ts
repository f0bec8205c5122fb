/** Gives numbers from 0 up to 1. */
export type Chance = () => number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** The same whole numbers always give the same series. */
export function chanceFrom(...seeds: number[]): Chance {
  let state = seeds.reduce((mixed, seed) => scramble(mixed + seed + 1), 0);
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / 2 ** 32;
  };
}

/** Counts round the list as often as it takes. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  return items.at(index % items.length) as Item;
}

export const pick = <Item>(chance: Chance, items: readonly Item[]): Item =>
  cycle(items, Math.floor(chance() * items.length));
