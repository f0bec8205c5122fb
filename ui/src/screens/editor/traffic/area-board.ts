import { editor } from "../../../backend/editor";
import type { CellArea, DraftSketch } from "../../../backend/generated";
import { wholeGrid } from "../../../board/area";
import { OBSTACLES } from "../../../board/art/generated";
import { pictureArt } from "../../../board/art/painter";
import { artElement } from "../../../board/art/pen";
import { button } from "../../../kit/controls";
import { labelled, say } from "../../../kit/words";
import type { AreaBoard, AreaEdit } from "../../../shared/area/board";
import type { Trials } from "../../../shared/area/preview";
import { REACH } from "../../../shared/editor/tool";
import type { Screen } from "../../../shared/screen";
import type { TrafficDraft } from "./draft";
import type { TrafficDraftScene } from "./scene";

/** The draft, for the Select tool. A selection may take in the gates. */
export function areaBoard(screen: Screen, scene: TrafficDraftScene, traffic: TrafficDraft): AreaBoard {
  const { store, draft, edit } = traffic;
  const trials: Trials<AreaEdit, DraftSketch> = {
    run: (edit, revises) => store.ask(() => editor.sketch(edit, revises)),
    show: ({ draft: after, refusal }, tag) => {
      scene.showDraft(after?.kind === "traffic" ? after : draft(), true);
      tag.show(refusal ?? "", "bad");
    },
    restore: () => scene.showDraft(draft()),
  };
  return {
    ...screen,
    scene,
    trials,
    bounds: () => wholeGrid(draft(), REACH),
    isChosen: () => store.tool.value === "select",
    choose: () => {
      store.tool.value = "select";
    },
    content: draft,
    canSelect: () => true,
    canPaste: () => true,
    edit: (edit, revises) => store.edit({ to: "traffic", edit }, revises),
    erase: (area) => edit(() => ({ kind: "erase-area", area })),
    copy: (area) => store.ask(() => editor.copyArea(area)),
  };
}

export function fillButtons(
  { edit }: TrafficDraft,
  selected: () => CellArea | undefined,
): HTMLButtonElement[] {
  return (["tree", "building", "stone", "water"] as const).map((obstacle) => {
    const words = labelled("editor-fill", { scenery: say(`editor-tool-${obstacle}`) });
    const content = [artElement(pictureArt(OBSTACLES[obstacle]), 22)];
    return button({ ...words, content, look: "quiet" }, () => {
      const area = selected();
      return area && edit(() => ({ kind: "fill", area, obstacle }));
    });
  });
}
