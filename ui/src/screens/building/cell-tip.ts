import type { Cell } from "../../backend/generated";
import { fill, h } from "../../kit/dom";
import { placeOf } from "../../shared/traffic/cell-words";

/** Tells of the cell under the pointer. It is at the foot of the side panel, where it hides none of the board. */
export class CellTip {
  /** The row and column, by which warnings and losses name cells. */
  readonly place = h("small", { class: "place" });
  readonly details = h("small", { class: "position" });

  /** `rules` says what traffic does there, and `load` how much of it there is. */
  show(cell: Cell | undefined, rules: string, load: string): void {
    fill(this.place, cell && placeOf(cell));
    fill(this.details, rules && h("strong", {}, rules), load);
  }
}
