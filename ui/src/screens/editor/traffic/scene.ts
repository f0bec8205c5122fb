import type { DesignView, Stamp, TrafficDraftView } from "../../../backend/generated";
import { paintStamps } from "../../../board/art/painter";
import { type Brush, circle, fillPath, strokePath } from "../../../board/art/pen";
import { type Box, cellKey } from "../../../board/geometry";
import type { Mark } from "../../../board/scene";
import type { Sprites } from "../../../board/sprites";
import type { Stage } from "../../../board/stage";
import { putLights } from "../../../shared/traffic/art/pieces";
import { paintRulers } from "../../../shared/traffic/art/rulers";
import { boxWithGates } from "../../../shared/traffic/layout";
import { DraftScene } from "../scene";

const HALO = "rgba(255, 244, 190, 0.85)";

/** Room for a car on every side, so that the board holds still until a gate is shared. */
function contentOf(draft: TrafficDraftView): Box {
  // A large grid has small cells, and the line of help at the top needs its room all the same.
  const room = 1.5 + Math.max(draft.rows, draft.columns) / 50;
  const box = boxWithGates(draft, { up: room, right: room, down: room, left: room });
  return { ...box, top: box.top - draft.rows / 20 };
}

/** A halo under each car and the flag of one flow. */
function lights({ flows, picture }: TrafficDraftView, index: number): Mark | undefined {
  const [flow, look] = [flows[index], picture.looks[index]];
  if (!flow || !look || flows.length < 2) return undefined;
  const entrances = new Set(flow.entrances.map(([cell]) => cellKey(cell)));
  const isAlike = (other: number): boolean => `${flows[other]?.color.rgb}` === `${flow.color.rgb}`;
  const spots = picture.gates
    .filter(({ cell }) => entrances.has(cellKey(cell)))
    .flatMap(({ cars, entering }) => cars.filter((_, place) => place === entering.findIndex(isAlike)));
  if (flow.exit) spots.push([flow.exit.column, flow.exit.row]);
  return ({ pen, pixel }) => {
    for (const [x, y] of spots) {
      fillPath(circle(pen, x, y, 0.52), HALO);
      strokePath(pen, look.color, Math.max(0.06, 2 * pixel));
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

  private get built(): DesignView {
    return this.design ?? this.draft.prebuilt;
  }

  private get stamps(): Stamp[][] {
    return [this.draft.picture.stamps, this.built.picture];
  }

  protected paintGround(brush: Brush): void {
    paintStamps(brush, this.stamps, ({ plane }) => Number(plane === "ground"));
  }

  protected override paintSurface(brush: Brush): void {
    paintStamps(brush, this.stamps, ({ plane, isAid }) => Number(plane === "surface" && !isAid));
    paintRulers(brush, this.draft, this.draft.picture.gates);
  }

  protected placeSprites(sprites: Sprites): void {
    sprites.putStamps(this.stamps, "vehicles");
    putLights(sprites, this.built.controls);
    sprites.putStamps(this.stamps, "overhead");
  }
}
