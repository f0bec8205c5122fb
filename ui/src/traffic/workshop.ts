import type { DesignView, Edit, LevelView } from "../backend/generated";
import { Mirror } from "../backend/mirror";
import { traffic } from "../backend/traffic";
import { soundOf } from "../sound/edits";
import { play } from "../sound/play";

const connections = ({ routes }: DesignView): number => routes.filter(({ connected }) => connected).length;

/** A level, and its design as Rust last reported it. */
export class Workshop extends Mirror<DesignView> {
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

  /** Makes the edits as one step. One given as a function is made from the design as it is when its turn comes. */
  edit(...edits: (Edit | (() => Edit))[]): Promise<void> {
    return this.change(async () => {
      const made = edits.map((edit) => (typeof edit === "function" ? edit() : edit));
      const design = await traffic.apply(...made);
      if (made[0]) play(soundOf(made[0]));
      if (connections(design) > connections(this.design)) play("connect");
      return design;
    });
  }
}
