import type { Edit } from "../../backend/generated";
import { PALETTE } from "../../board/palette";
import { dollars } from "../../kit/format";
import { say } from "../../kit/words";
import { Preview, type Trials } from "../../shared/area/preview";
import { frames, misfit } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";
import type { Trial } from "../../shared/traffic/store";

/** A trial shows the design after an edit with its price, or else the cells that are at fault. */
export function designTrials({ scene, store }: Mode): Trials<Edit, Trial> {
  return {
    run: (edit, revises) => store.preview(edit, revises),
    show: ({ price, refusal, note, design, wanted, blocked }, tag) => {
      scene.showDesign(design);
      const mark = blocked.length > 0 ? misfit(wanted, blocked) : frames(wanted, PALETTE.bad);
      scene.mark("refused", refusal ? mark : undefined);
      const cost =
        price < 0 ? say("edit-refund", { amount: dollars(-price) }) : price > 0 ? dollars(price) : "";
      tag.show(refusal ?? note ?? cost, refusal ? "bad" : "plain");
    },
    restore: () => scene.showDesign(store.design),
  };
}

export class EditPreview extends Preview<Edit, Trial> {
  constructor(mode: Mode) {
    super(mode, designTrials(mode));
  }
}
