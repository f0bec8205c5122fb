// Short animations over the board. They are ornament: with reduced motion none is played.

import { type Art, circle, fillPath, scatter, slab, strokePath } from "./art/pen";
import type { Point } from "./geometry";
import { PALETTE } from "./palette";
import type { Sprites } from "./sprites";

export interface Effect {
  /** In milliseconds. */
  duration: number;
  /** `time` goes from 0 to 1. */
  place(sprites: Sprites, time: number): void;
}

/** Quick at first, and then coming to rest. */
export function easeOut(time: number, power = 3): number {
  return 1 - (1 - time) ** power;
}

function dotArt(color: string): Art {
  return {
    key: `dot ${color}`,
    width: 0.3,
    height: 0.3,
    paint: (pen) => fillPath(circle(pen, 0, 0, 0.14), color),
  };
}

const SHEEN: Art = {
  key: "sheen",
  width: 0.9,
  height: 0.9,
  paint: (pen) => fillPath(slab(pen, 0, 0, 0.86, 0.86, 0.22), PALETTE.white),
};

/** A cell lights up, as when fresh asphalt catches the sun. */
export function glint(at: Point): Effect {
  return {
    duration: 320,
    place: (sprites, time) =>
      sprites.put(SHEEN, at, { alpha: 0.5 * (1 - time), size: 0.75 + 0.35 * easeOut(time) }),
  };
}

/** A cell swells with a colour and fades, as one part of a wave along a road. */
export function glow(at: Point, color: string): Effect {
  const disc: Art = {
    key: `glow ${color}`,
    width: 0.76,
    height: 0.76,
    paint: (pen) => fillPath(circle(pen, 0, 0, 0.36), color),
  };
  return {
    duration: 600,
    place: (sprites, time) => sprites.put(disc, at, { alpha: 0.4 * Math.sin(Math.PI * time) }),
  };
}

/** A cloud where something has been put down or taken away. */
export function dust(at: Point): Effect {
  const turn = 6 * scatter(at, 0);
  return {
    duration: 380,
    place: (sprites, time) => {
      for (let puff = 0; puff < 6; puff++) {
        const [angle, far] = [turn + (puff * Math.PI) / 3, 0.14 + 0.3 * easeOut(time)];
        const place = { x: at.x + far * Math.cos(angle), y: at.y + far * Math.sin(angle) };
        sprites.put(dotArt(PALETTE.kerb), place, { alpha: 0.9 * (1 - time), size: 1 - 0.6 * time });
      }
    },
  };
}

/** A ring that spreads to `radius` cells and fades. */
export function ripple(at: Point, color: string, radius = 0.7): Effect {
  const ring: Art = {
    key: `ripple ${color}`,
    width: 1.1,
    height: 1.1,
    paint: (pen) => strokePath(circle(pen, 0, 0, 0.5), color, 0.08),
  };
  return {
    duration: 350 + 250 * radius,
    place: (sprites, time) =>
      sprites.put(ring, at, { alpha: 1 - time, size: 2 * radius * (0.3 + 0.7 * easeOut(time)) }),
  };
}

/** A light with a tail runs through some points, a cell apart. */
export function spark(points: Point[], color: string): Effect {
  const tail = 6;
  return {
    duration: Math.min(900, 300 + 35 * points.length),
    place: (sprites, time) => {
      for (let back = tail - 1; back >= 0; back--) {
        const along = time * (points.length - 1) - 0.25 * back;
        const [from, to, share] = [points[Math.floor(along)], points[Math.ceil(along)], along % 1];
        if (!from || !to) continue;
        const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        sprites.put(dotArt(back === 0 ? PALETTE.white : color), at, { size: 1.3 - back / tail });
      }
    },
  };
}

/** Paper in these colours bursts from a point, flies up to `reach` cells, and drifts down. */
export function confetti(at: Point, colors: string[], pieces = 44, reach = 2.9): Effect {
  const papers = colors.map(
    (color): Art => ({
      key: `confetti ${color}`,
      width: 0.2,
      height: 0.12,
      paint: (pen) => fillPath(slab(pen, 0, 0, 0.17, 0.09, 0.02), color),
    }),
  );
  return {
    duration: 2200,
    place: (sprites, time) => {
      for (let piece = 0; piece < pieces; piece++) {
        const random = (salt: number): number => scatter({ x: piece, y: at.x + at.y }, salt);
        const [angle, far] = [2 * Math.PI * random(1), reach * (0.2 + 0.8 * random(2)) * easeOut(time, 5)];
        const place = { x: at.x + far * Math.cos(angle), y: at.y + far * Math.sin(angle) + time ** 2 };
        const paper = papers[piece % papers.length];
        const pose = { angle: angle + 14 * time * random(3), alpha: Math.min(1, 3 - 3 * time) };
        if (paper) sprites.put(paper, place, pose);
      }
    },
  };
}

/** However much happens at once, no more than this many effects play. */
const MOST = 60;

/** The effects that are playing, or about to. */
export class Effects {
  private playing: [effect: Effect, start: number][] = [];

  get isBusy(): boolean {
    return this.playing.length > 0;
  }

  add(effect: Effect, start: number): void {
    if (this.playing.length < MOST) this.playing.push([effect, start]);
  }

  clear(): void {
    this.playing = [];
  }

  place(sprites: Sprites, now: number): void {
    this.playing = this.playing.filter(([{ duration }, start]) => now < start + duration);
    for (const [effect, start] of this.playing) {
      if (now >= start) effect.place(sprites, (now - start) / effect.duration);
    }
  }
}
