import type { DesignView, TrafficDraftView } from "../../backend/generated";
import type { Brush } from "../../board/art/pen";
import { carArt } from "../../board/art/vehicle";
import { angleOf, type Box, centre } from "../../board/geometry";
import type { Sprites } from "../../board/sprites";
import type { Stage } from "../../board/stage";
import { paintArrows } from "../../traffic/art/arrows";
import { controlArt, paintBridges, paintStopLines } from "../../traffic/art/controls";
import { flagsArt } from "../../traffic/art/flags";
import { paintLand } from "../../traffic/art/ground";
import { paintRoads } from "../../traffic/art/roads";
import { paintRulers } from "../../traffic/art/rulers";
import { findGates, gridBox, parkingSpot, postOf } from "../../traffic/layout";
import { DraftScene } from "../scene";

/** The same room on every side, so that the board holds still when a gate is added. */
function contentOf(draft: TrafficDraftView): Box {
  const { left, top, right, bottom } = gridBox(draft);
  // A large grid has small cells, and the line of help at the top needs its room all the same.
  const room = 1.5 + Math.max(draft.rows, draft.columns) / 50;
  return { left: left - room, top: top - room - draft.rows / 20, right: right + room, bottom: bottom + room };
}

export class TrafficDraftScene extends DraftScene<TrafficDraftView> {
  private design?: DesignView;

  constructor(stage: Stage, draft: TrafficDraftView) {
    super(stage, draft, contentOf);
  }

  /** Shows a design in place of the prebuilt roads, which are part of it. */
  showDesign(design: DesignView | undefined): void {
    this.design = design;
    this.repaint();
  }

  protected paintGround(brush: Brush): void {
    paintLand(brush, this.draft, findGates(this.draft));
  }

  protected override paintSurface(brush: Brush): void {
    const { lanes, controls } = this.design ?? this.draft.prebuilt;
    paintRoads(brush, lanes, findGates(this.draft));
    paintArrows(brush, lanes);
    paintStopLines(brush, controls);
    paintBridges(brush, lanes);
    paintRulers(brush, this.draft, findGates(this.draft));
  }

  protected placeSprites(sprites: Sprites): void {
    const design = this.design ?? this.draft.prebuilt;
    for (const control of design.controls) sprites.put(controlArt(control.sign, undefined), postOf(control));
    for (const gate of findGates(this.draft)) {
      gate.entering.forEach((look, place) => {
        sprites.put(carArt(look), parkingSpot(gate, place), { angle: angleOf(gate.inward ?? "right") });
      });
      if (gate.leaving.length > 0) sprites.put(flagsArt(gate.leaving), centre(gate.cell));
    }
  }
}
