import type { LevelOrigin, PackDraftView, PackEdit } from "../../../backend/generated";
import { Mirror } from "../../../backend/mirror";
import { packs } from "../../../backend/packs";
import { showWarnings } from "../../../kit/faults";

/** The draft of a pack as Rust last reported it. */
export class PackStore extends Mirror<PackDraftView> {
  edit(edit: PackEdit): Promise<void> {
    return this.change(() => packs.edit(edit));
  }

  add(origin: LevelOrigin): Promise<void> {
    return this.change(async () => {
      const [view, warnings] = await packs.add(origin);
      showWarnings(warnings);
      return view;
    });
  }
}
