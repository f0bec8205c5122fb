import type { LotDraftView, LotView } from "../../backend/generated";
import type { Brush } from "../../board/art/pen";
import type { Box } from "../../board/geometry";
import type { Sprites } from "../../board/sprites";
import { LAWN, paintGrounds } from "../../parking/art/grounds";
import { vehicleArt } from "../../parking/art/vehicles";
import { boxOf, facingOf, middleOf } from "../../parking/geometry";
import { h } from "../../shell/dom";
import type { Screen } from "../../shell/screen";
import type { Desk } from "../desk";
import { sizeFields } from "../fields";
import { DraftScene } from "../scene";
import type { Bench } from "../screen";
import { toolsFor } from "../tool";
import { LOT_TOOLS } from "./tools";

/** Room for an exit on every side, so that the board holds still when the exit moves. */
function contentOf(lot: LotView): Box {
  const { left, top, right, bottom } = boxOf(lot);
  return {
    left: left - LAWN.beside - 0.3,
    top: top - 1.2 - lot.rows / 15,
    right: right + LAWN.beside + 0.3,
    bottom: bottom + 1.1,
  };
}

class LotDraftScene extends DraftScene<LotView> {
  protected paintGround(brush: Brush): void {
    paintGrounds(brush, this.draft, 0);
  }

  protected placeSprites(sprites: Sprites): void {
    for (const vehicle of this.draft.vehicles) {
      sprites.put(vehicleArt(vehicle, facingOf(this.draft, vehicle)), middleOf(vehicle));
    }
  }
}

export function lotBench(
  { stage, closed }: Screen,
  desk: Desk,
  first: LotDraftView,
): { bench: Bench; scene: DraftScene<LotView> } {
  const lot = (): LotView => (desk.view.draft.kind === "parking" ? desk.view.draft : first).lot;
  const scene = new LotDraftScene(stage, first.lot, contentOf);
  const size = sizeFields(first.longestSide, (next) =>
    desk.edit(() => ({ to: "parking", edit: { kind: "resize", ...next(lot()) } })),
  );
  desk.watch(() => size.show(lot()), closed);
  const bench: Bench = {
    ...toolsFor(LOT_TOOLS, lot),
    scene,
    title: h("span", {}, "Parking lot"),
    panels: [h("section", {}, h("h2", {}, "Lot"), size.element)],
    grid: () => boxOf(lot()),
    show: (shown) => shown.kind === "parking" && scene.showDraft(shown.lot),
  };
  return { bench, scene };
}
