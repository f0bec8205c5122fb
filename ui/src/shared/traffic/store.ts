import type { DesignView, Edit, LevelView, Preview } from "../../backend/generated";
import { Mirror } from "../../backend/mirror";
import { type DrawnDesign, patched } from "../../backend/patch";
import { traffic } from "../../backend/traffic";
import { soundOf } from "../../kit/sound/edits";
import { play } from "../../kit/sound/play";

const connections = ({ routes }: DesignView): number => routes.filter(({ connected }) => connected).length;

/** What an edit would cost, and the board after it. One that is refused leaves the board as it is. */
export interface Trial extends Omit<Preview, "patch"> {
  design: DrawnDesign;
}

/** A level, and its design as Rust last reported it. */
export class DesignStore extends Mirror<DesignView> {
  constructor(
    readonly level: LevelView,
    design: DesignView,
    closed: AbortSignal,
  ) {
    super(design, closed);
  }

  get design(): DesignView {
    return this.view;
  }

  preview(edit: Edit): Promise<Trial> {
    return this.ask(async (design) => {
      const { patch, ...terms } = await traffic.preview(edit);
      return { ...terms, design: patch ? patched(design, patch) : design };
    });
  }

  /** Makes the edits as one step. One given as a function is made from the design as it is when its turn comes. */
  edit(...edits: (Edit | (() => Edit))[]): Promise<void> {
    return this.change(async () => {
      const made = edits.map((edit) => (typeof edit === "function" ? edit() : edit));
      const design = await traffic.apply(made);
      if (made[0]) play(soundOf(made[0]));
      if (connections(design) > connections(this.design)) play("connect");
      return design;
    });
  }
}
