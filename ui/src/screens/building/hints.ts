import { cancelJob } from "../../backend/files";
import type { Hint } from "../../backend/generated";
import { help, type Report } from "../../backend/help";
import { centre, heading } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Mark } from "../../board/scene";
import { button } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { dollars } from "../../kit/format";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { type Arrow, paintArrows } from "../../shared/traffic/art/arrows";
import { frames } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";
import { withPlaces } from "../../shared/traffic/places";

/** The cells that a hint would change, and the way its strokes run. */
function sketch({ cells, edits }: Hint): Mark {
  const strokes = edits.flatMap((edit) => (edit.kind === "stroke" ? [edit.cells.map(centre)] : []));
  const arrows = strokes.flatMap((points) =>
    points.flatMap((point, index): Arrow[] => {
      const [before, after] = [points[index - 1], points[index + 1]];
      return after ? [[point, heading(before ?? point, before ? point : after), heading(point, after)]] : [];
    }),
  );
  return (brush) => {
    frames(cells, PALETTE.focus, 0.45)(brush);
    paintArrows(brush, arrows, PALETTE.white);
  };
}

function priceWords(price: number): string {
  if (price === 0) return "free";
  return price < 0 ? `${dollars(-price)} back` : dollars(price);
}

/** Asks the designer for a hint or a whole solution, in the background. */
export class Hints {
  readonly element = h("section", { class: "hint" });
  /** Stands for the search whose answer is still wanted. */
  private search?: symbol;

  constructor(private readonly mode: Mode) {
    // Whatever was said or sought was about the design as it was.
    mode.store.watch(() => this.dismiss(), mode.closed);
    onClose(mode.closed, () => this.dismiss());
  }

  buttons(): HTMLElement[] {
    return [
      button({ label: "Hint", icon: "hint", tip: "Suggest the next useful change", keys: KEYS.hint }, () =>
        this.seek("a hint", help.findHint, (hint) => this.showHint(hint)),
      ),
      button({ label: "Show a solution", icon: "eye", look: "quiet", keys: KEYS.showDesign }, () =>
        this.seek("a solution", help.findSolution, this.mode.demonstrate),
      ),
    ];
  }

  private async seek<Found>(
    what: string,
    find: (report: Report) => Promise<Found>,
    use: (found: Found) => void,
  ): Promise<void> {
    await this.mode.store.settled();
    if (this.mode.closed.aborted) return;
    const search = Symbol(what);
    const bar = h("progress", { max: 1, value: 0 });
    this.search = search;
    this.show(`Looking for ${what}…`, "Cancel", bar);
    try {
      const found = await find((done) => bar.setAttribute("value", `${done}`));
      if (!this.finish(search)) return;
      use(found);
    } catch (reason) {
      if (!this.finish(search)) return;
      if (!failedAs(reason, "refused")) throw reason;
      this.show(reason.message, "Close");
    }
  }

  /** Returns whether the answer of this search is still wanted. */
  private finish(search: symbol): boolean {
    if (this.search !== search) return false;
    this.search = undefined;
    this.dismiss();
    return true;
  }

  private showHint(hint: Hint): void {
    const { scene, store } = this.mode;
    const content = [`Do it · ${priceWords(hint.price)}`];
    const take = button({ label: "Do it", content, look: "primary", keys: KEYS.takeHint }, () =>
      store.edit(...hint.edits),
    );
    this.show(hint.message, "Close", hint.edits.length > 0 && take);
    scene.mark("hint", sketch(hint));
  }

  private show(message: string, leave: string, action?: Child): void {
    const close = button({ label: leave, keys: KEYS.cancel }, () => this.dismiss());
    const words = h("p", { role: "status" }, ...withPlaces(this.mode.scene, message));
    fill(this.element, words, h("div", { class: "row" }, action, close));
    this.element.scrollIntoView({ block: "nearest" });
  }

  private dismiss(): void {
    if (this.search) void cancelJob();
    this.search = undefined;
    fill(this.element);
    this.mode.scene.mark("hint", undefined);
  }
}
