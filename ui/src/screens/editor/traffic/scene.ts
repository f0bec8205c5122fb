import type { DesignView, TrafficDraftView } from "../../../backend/generated";
import { type Brush, circle, fillPath, strokePath } from "../../../board/art/pen";
import { type CarLook, carArt } from "../../../board/art/vehicle";
import { angleOf, type Box, cellKey, centre, type Point } from "../../../board/geometry";
import { css, paintwork } from "../../../board/palette";
import type { Mark } from "../../../board/scene";
import type { Sprites } from "../../../board/sprites";
import type { Stage } from "../../../board/stage";
import { paintArrows } from "../../../shared/traffic/art/arrows";
import { controlArt, paintBridges, paintStopLines } from "../../../shared/traffic/art/controls";
import { flagsArt } from "../../../shared/traffic/art/flags";
import { paintLand } from "../../../shared/traffic/art/ground";
import { paintRoads } from "../../../shared/traffic/art/roads";
import { paintRulers } from "../../../shared/traffic/art/rulers";
import {
  boxWithGates,
  closeness,
  findGates,
  type Gate,
  parkingSpot,
  postOf,
} from "../../../shared/traffic/layout";
import { DraftScene } from "../scene";

const HALO = "rgba(255, 244, 190, 0.85)";

/** Room for a car on every side, so that the board holds still until a gate is shared. */
function contentOf(draft: TrafficDraftView): Box {
  // A large grid has small cells, and the line of help at the top needs its room all the same.
  const room = 1.5 + Math.max(draft.rows, draft.columns) / 50;
  const box = boxWithGates(draft, { up: room, right: room, down: room, left: room });
  return { ...box, top: box.top - draft.rows / 20 };
}

/** Where a gate's car of this colour stands. The line closes up rather than leave the view. */
function spotOf(gate: Gate, place: number): Point {
  return parkingSpot(gate, place * closeness(gate));
}

/** A halo under each car and the flag of one flow. */
function lights(draft: TrafficDraftView, index: number): Mark | undefined {
  const flow = draft.flows[index];
  if (!flow || draft.flows.length < 2) return undefined;
  const entrances = new Set(flow.entrances.map(([cell]) => cellKey(cell)));
  const isOwn = ({ rgb }: CarLook): boolean => `${rgb}` === `${flow.color.rgb}`;
  const gates = findGates(draft).filter(({ cell }) => entrances.has(cellKey(cell)));
  const spots = gates.map((gate) => spotOf(gate, gate.entering.findIndex(isOwn)));
  if (flow.exit) spots.push(centre(flow.exit));
  return ({ pen, pixel }) => {
    for (const { x, y } of spots) {
      fillPath(circle(pen, x, y, 0.52), HALO);
      strokePath(pen, css(paintwork(flow.color.rgb)), Math.max(0.06, 2 * pixel));
    }
  };
}

export class TrafficDraftScene extends DraftScene<TrafficDraftView> {
  private design?: DesignView;
  private chosen = 0;

  constructor(stage: Stage, draft: TrafficDraftView) {
    super(stage, draft, contentOf);
  }

  override showDraft(draft: TrafficDraftView, isPreview?: boolean): void {
    super.showDraft(draft, isPreview);
    this.choose(this.chosen);
  }

  /** Lights the gates of the flow with this index, if there are others to tell it from. */
  choose(flow: number): void {
    this.chosen = flow;
    this.mark("chosen", lights(this.draft, flow));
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
        sprites.put(carArt(look), spotOf(gate, place), { angle: angleOf(gate.inward ?? "right") });
      });
      if (gate.leaving.length > 0) sprites.put(flagsArt(gate.leaving), centre(gate.cell));
    }
  }
}
