import type { Hint } from "../../backend/generated";
import { help } from "../../backend/help";
import { jobs } from "../../backend/jobs";
import { centre, heading } from "../../board/geometry";
import { PALETTE } from "../../board/palette";
import type { Mark } from "../../board/scene";
import { button } from "../../kit/controls";
import { type Child, fill, h } from "../../kit/dom";
import { failedAs } from "../../kit/faults";
import { refill } from "../../kit/focus";
import { dollars } from "../../kit/format";
import { KEYS } from "../../kit/keymap";
import { onClose } from "../../kit/lifetime";
import { onChange } from "../../kit/state";
import { labelled, say } from "../../kit/words";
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
  if (price === 0) return say("edit-free");
  return price < 0 ? say("edit-refund", { amount: dollars(-price) }) : dollars(price);
}

/** Asks the designer for a hint or a whole solution, in the background. */
export class Hints {
  readonly element = h("section", { class: "hint" });
  /** Stands for the search whose answer is still wanted. */
  private search?: symbol;
  /** Shows the next part of the hint that is open, if it has one. */
  private tellMore?: () => void;

  constructor(private readonly mode: Mode) {
    // Whatever was said or sought was about the design as it was.
    onChange(
      () => mode.store.design,
      () => this.dismiss(),
      mode.closed,
    );
    onClose(mode.closed, () => this.dismiss());
  }

  buttons(): HTMLElement[] {
    if (this.mode.store.level.withheld.includes("help")) return [];
    return [
      button({ ...labelled("hint"), icon: "hint", keys: KEYS.hint }, () =>
        this.tellMore ? this.tellMore() : this.begin(),
      ),
      button({ ...labelled("show-solution"), icon: "eye", look: "quiet", keys: KEYS.showDesign }, () =>
        this.offerSolution(),
      ),
    ];
  }

  /** A solution can't be unseen, so the first one is shown only when the player has confirmed it. */
  private offerSolution(): unknown {
    const { memory, demonstrate } = this.mode;
    const play = (): Promise<void> => {
      memory.hasAskedForSolution = true;
      return this.seek("solution", help.findSolution, demonstrate);
    };
    if (memory.hasAskedForSolution) return play();
    this.dismiss();
    const confirm = button({ ...labelled("solution-confirm"), look: "primary", keys: KEYS.takeHint }, play);
    return this.show([say("solution-warning")], "cancel", confirm);
  }

  /** What the level itself has to say comes first, once. */
  private async begin(): Promise<void> {
    const { memory, closed } = this.mode;
    const said = memory.writtenHints ?? [];
    const written = await help.writtenHint(said.length);
    if (closed.aborted) return;
    if (!written) return this.seek("hint", help.findHint, (hint) => this.showPart(hint, 0));
    memory.writtenHints = [...said, written.text];
    const more = button(
      { ...labelled(written.isLast ? "hint-for-design" : "hint-more"), look: "primary", keys: KEYS.takeHint },
      () => this.begin(),
    );
    this.show(memory.writtenHints, "close", more);
  }

  private async seek<Found>(
    what: "hint" | "solution",
    find: (report: (done: number) => void) => Promise<Found>,
    use: (found: Found) => void,
  ): Promise<void> {
    await this.mode.store.settled();
    if (this.mode.closed.aborted) return;
    const search = Symbol(what);
    this.tellMore = undefined;
    const bar = h("progress", { max: 1, value: 0 });
    this.search = search;
    this.show([say(`looking-for-${what}`)], "cancel", bar);
    try {
      const found = await find((done) => bar.setAttribute("value", `${done}`));
      if (!this.finish(search)) return;
      use(found);
    } catch (reason) {
      if (!this.finish(search)) return;
      if (!failedAs(reason, "refused")) throw reason;
      this.show([reason.message], "close");
    }
  }

  /** Returns whether the answer of this search is still wanted. */
  private finish(search: symbol): boolean {
    if (this.search !== search) return false;
    this.search = undefined;
    this.dismiss();
    return true;
  }

  /** A hint comes in parts: where to look, why, and the change. The earlier parts stay to be read. */
  private showPart(hint: Hint, part: number): void {
    const { scene, store } = this.mode;
    const clue = hint.clues[part];
    const said = [...hint.clues, hint].slice(0, part + 1).map(({ message }) => message);
    const more = (): void => this.showPart(hint, part + 1);
    this.tellMore = clue && more;
    const look = { look: "primary", keys: KEYS.takeHint } as const;
    const content = [say("hint-take.priced", { price: priceWords(hint.price) })];
    const onward = clue
      ? button({ ...labelled(part + 1 < hint.clues.length ? "hint-why" : "hint-how"), ...look }, more)
      : button({ ...labelled("hint-take"), content, ...look }, () => store.edit(...hint.edits));
    this.show(said, "close", hint.edits.length > 0 && onward);
    scene.mark("hint", clue ? frames(clue.cells, PALETTE.focus, 0.45) : sketch(hint));
  }

  private show(messages: string[], leave: "cancel" | "close", action?: Child): void {
    const close = button({ ...labelled(leave), keys: KEYS.cancel }, () => this.dismiss());
    const words = messages.map((message, index) => {
      const isLatest = index === messages.length - 1;
      return h(
        "p",
        isLatest ? { role: "status" } : { class: "earlier" },
        ...withPlaces(this.mode.scene, message),
      );
    });
    refill(this.element, ...words, h("div", { class: "row" }, action, close));
    this.element.scrollIntoView({ block: "nearest" });
  }

  private dismiss(): void {
    if (this.search) void jobs.cancel();
    this.search = this.tellMore = undefined;
    fill(this.element);
    this.mode.scene.mark("hint", undefined);
  }
}
