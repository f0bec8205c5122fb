import type { DesignView, Edit, LevelView } from "../backend/generated";
import { Mirror } from "../backend/mirror";
import { traffic } from "../backend/traffic";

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

  /** An edit given as a function is made from the design as it is when its turn comes. */
  edit(edit: Edit | (() => Edit)): Promise<void> {
    return this.change(() => traffic.apply(typeof edit === "function" ? edit() : edit));
  }
}
