import type { LotDraftView, LotView } from "../../../backend/generated";
import { paintStamps } from "../../../board/art/painter";
import type { Brush } from "../../../board/art/pen";
import type { Box } from "../../../board/geometry";
import type { Sprites } from "../../../board/sprites";
import { h } from "../../../kit/dom";
import { textField } from "../../../kit/field";
import { follow } from "../../../kit/state";
import { labelled, say } from "../../../kit/words";
import { LOT_TOOLS } from "../../../shared/editor/parking-tools";
import { toolsFor } from "../../../shared/editor/tool";
import { boxOf, LAND_IN_VIEW, middleOf } from "../../../shared/parking/geometry";
import type { Screen } from "../../../shared/screen";
import type { BoardEditor } from "../board-editor";
import { sizeFields } from "../fields";
import { DraftScene } from "../scene";
import type { DraftStore } from "../store";
import { puzzlePanel } from "./puzzle";

/** Room for an exit on every side, so that the board holds still when the exit moves. */
function contentOf(lot: LotView): Box {
  const { left, top, right, bottom } = boxOf(lot);
  return {
    left: left - LAND_IN_VIEW.beside,
    top: top - 1.2 - lot.rows / 15,
    right: right + LAND_IN_VIEW.beside,
    bottom: bottom + 1.1,
  };
}

class LotDraftScene extends DraftScene<LotView> {
  protected paintGround(brush: Brush): void {
    paintStamps(brush, [this.draft.picture.stamps], () => 1);
  }

  protected placeSprites(sprites: Sprites): void {
    this.draft.vehicles.forEach((vehicle, index) => {
      const sprite = this.draft.picture.vehicles[index];
      if (sprite) sprites.putSprite(sprite, middleOf(vehicle));
    });
  }
}

export function lotEditor(
  { stage, closed }: Screen,
  store: DraftStore,
  first: LotDraftView,
  watchSolution: () => Promise<void>,
): { boardEditor: BoardEditor; scene: DraftScene<LotView> } {
  const draft = (): LotDraftView => (store.view.draft.kind === "parking" ? store.view.draft : first);
  const lot = (): LotView => draft().lot;
  const name = textField(labelled("editor-lot-name"), (name) =>
    store.edit({ to: "parking", edit: { kind: "name", name } }),
  );
  name.element.placeholder = say("editor-lot-name.placeholder");
  follow(() => name.show(draft().name ?? ""), closed);
  const scene = new LotDraftScene(stage, first.lot, contentOf);
  const size = sizeFields(first.longestSide, (next) =>
    store.edit(() => ({ to: "parking", edit: { kind: "resize", ...next(lot()) } })),
  );
  follow(() => size.show(lot()), closed);
  const boardEditor: BoardEditor = {
    ...toolsFor(LOT_TOOLS, lot),
    scene,
    title: name.element,
    panels: [
      h("section", {}, h("h2", {}, say("editor-lot")), size.element),
      puzzlePanel(store, draft, watchSolution, closed),
    ],
    grid: () => boxOf(lot()),
    show: (shown) => shown.kind === "parking" && scene.showDraft(shown.lot),
  };
  return { boardEditor, scene };
}
