import type { Edit } from "../../backend/generated";
import { traffic } from "../../backend/traffic";
import { boxOf, wholeGrid } from "../../board/area";
import { centre, isNear } from "../../board/geometry";
import type { AreaBoard, AreaEdit } from "../../shared/area/board";
import type { Mode } from "../../shared/traffic/mode";
import { designTrials } from "./edit-preview";

/** Of a copy from the editor, a design takes only what is built. */
function forDesign(edit: AreaEdit): Edit {
  if (edit.kind === "move-area") return edit;
  const { area, built } = edit.clip;
  return { ...edit, clip: built ?? { area, roads: [], signals: [], filters: [], zebras: [] } };
}

/** The player's design, for the Select tool. */
export function areaBoard(mode: Mode): AreaBoard {
  const { store, memory } = mode;
  const trials = designTrials(mode);
  return {
    ...mode,
    trials: { ...trials, run: (edit, revises) => trials.run(forDesign(edit), revises) },
    bounds: () => wholeGrid(store.level),
    isChosen: () => memory.tool.value === "select",
    choose: () => {
      memory.tool.value = "select";
    },
    content: () => store.design,
    canSelect: (area) => store.design.lanes.some(({ cell }) => isNear(boxOf(area), centre(cell), 0)),
    canPaste: ({ built }) => built !== null,
    edit: (edit, revises) => (revises ? store.revise(forDesign(edit)) : store.edit(forDesign(edit))),
    erase: (area) => store.edit({ kind: "erase-area", area }),
    copy: async (area) => {
      const clip = await store.ask(() => traffic.copyArea(area));
      return { area, obstacles: [], landmarks: [], labels: [], given: clip, built: clip };
    },
  };
}
