import type { ControlView, Lamp, Piece } from "../../../backend/generated";
import { LIGHTS, PIECES } from "../../../board/art/generated";
import { spriteArt } from "../../../board/art/painter";
import type { Art } from "../../../board/art/pen";
import type { Sprites } from "../../../board/sprites";
import { postOf } from "../layout";

/** A piece by itself, as its tool shows it. */
export function pieceArt(piece: Piece): Art {
  return spriteArt(PIECES[piece]);
}

/** The lights among some controls, each with its lamp. One that has none glows in all three colours. */
export function putLights(sprites: Sprites, controls: ControlView[], lamps?: (Lamp | undefined)[]): void {
  controls.forEach((control, index) => {
    const lamp = lamps?.[index];
    if (!control.sign) sprites.put(spriteArt(lamp ? LIGHTS[lamp] : PIECES.light), postOf(control));
  });
}
