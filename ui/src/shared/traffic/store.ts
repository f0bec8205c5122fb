import type { DesignView, Edit, LevelView, Sketch } from "../../backend/generated";
import { Mirror } from "../../backend/mirror";
import { type DrawnDesign, patched } from "../../backend/patch";
import { traffic } from "../../backend/traffic";
import { soundOf } from "../../kit/sound/edits";
import { play } from "../../kit/sound/play";

const connections = ({ routes }: DesignView): number => routes.filter(({ connected }) => connected).length;

/** What an edit would cost, and the board after it. One that is refused leaves the board as it is. */
export interface Trial extends Omit<Sketch, "patch"> {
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

  /** With `revises`, it is about {@link revise}. */
  preview(edit: Edit, revises = false): Promise<Trial> {
    return this.ask(async (design) => {
      const { patch, ...terms } = await (revises ? traffic.previewRevision(edit) : traffic.preview(edit));
      return { ...terms, design: patch ? patched(design, patch) : design };
    });
  }

  /** Makes the edits as one step. One given as a function is made from the design as it is when its turn comes. */
  edit(...edits: (Edit | (() => Edit))[]): Promise<void> {
    return this.change(async () => {
      const made = edits.map((edit) => (typeof edit === "function" ? edit() : edit));
      return this.sounded(await traffic.apply(made), made[0]);
    });
  }

  /** Makes an edit instead of the last one, as a further step to undo. */
  revise(edit: Edit): Promise<void> {
    return this.change(async () => this.sounded(await traffic.revise(edit), edit));
  }

  private sounded(design: DesignView, edit: Edit | undefined): DesignView {
    if (edit) play(soundOf(edit));
    if (connections(design) > connections(this.design)) play("connect");
    return design;
  }
}
