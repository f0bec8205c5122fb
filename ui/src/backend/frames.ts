// Reads the raw frames that `Playback::frames` writes.

import type { CarId, Lamp, MoverPart } from "./generated";

/** A car, or any other thing that moves. */
export interface Car {
  id: CarId;
  part: MoverPart;
  /** For a walker, the index of its entry in the level. */
  route: number;
  row: number;
  column: number;
  /** Clockwise from east. */
  angle: number;
  /** From 0 to 1 as its time runs out. */
  impatience: number;
  /** -1 for left, 1 for right. */
  indicator: number;
  braking: boolean;
  upper: boolean;
}

export interface Frame {
  arrived: number;
  lamps: Lamp[];
  /** Decoded when asked for: at high speeds most frames are never shown. */
  cars(): Map<CarId, Car>;
}

const LAMPS: Lamp[] = ["red", "amber", "green"];
const PARTS: MoverPart[] = ["front", "back", "walker", "engine", "carriage", "barriers"];
const CAR_NUMBERS = 8;

function readCars(numbers: Float32Array): Map<CarId, Car> {
  const cars = new Map<CarId, Car>();
  for (let start = 0; start < numbers.length; start += CAR_NUMBERS) {
    const at = (index: number): number => numbers[start + index] ?? 0;
    cars.set(at(0), {
      id: at(0),
      part: PARTS[at(7) >> 2] ?? "front",
      route: at(1),
      row: at(2),
      column: at(3),
      angle: at(4),
      impatience: at(5),
      indicator: at(6),
      braking: (at(7) & 1) !== 0,
      upper: (at(7) & 2) !== 0,
    });
  }
  return cars;
}

export function readFrames(bytes: ArrayBuffer): Frame[] {
  const numbers = new Float32Array(bytes);
  const frames: Frame[] = [];
  let offset = 0;
  const take = (count: number): Float32Array => {
    offset += count;
    return numbers.subarray(offset - count, offset);
  };
  while (offset < numbers.length) {
    const [arrived = 0, lampCount = 0, carCount = 0] = take(3);
    const lamps = Array.from(take(lampCount), (lamp) => LAMPS[lamp] ?? "red");
    const raw = take(carCount * CAR_NUMBERS);
    let cars: Map<CarId, Car> | undefined;
    frames.push({ arrived, lamps, cars: () => (cars ??= readCars(raw)) });
  }
  return frames;
}
