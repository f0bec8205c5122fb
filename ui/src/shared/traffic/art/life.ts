// The little that moves in a landscape while traffic runs.

import type { Life } from "../../../backend/generated";
import { spriteArt } from "../../../board/art/painter";
import type { Sprites } from "../../../board/sprites";

/** Puts each sprite between the two poses that it is nearest to, `time` seconds into a run. */
export function putLife(sprites: Sprites, life: Life[], time: number): void {
  for (const { sprite, poses, seconds, places } of life) {
    for (const [[x, y], ahead] of places) {
      const step = ((time / seconds + ahead) % 1) * (poses.length - 1);
      const [from, to] = poses.slice(Math.floor(step));
      if (!from || !to) continue;
      const mix = (one: number, other: number): number => one + (other - one) * (step % 1);
      const at = { x: x + mix(from.at[0], to.at[0]), y: y + mix(from.at[1], to.at[1]) };
      const [angle, size] = [mix(from.angle, to.angle), mix(from.size, to.size)];
      sprites.put(spriteArt(sprite), at, { angle, size, alpha: mix(from.opacity, to.opacity) });
    }
  }
}
