import type { Edit } from "../../backend/generated";
import { Latest } from "../../backend/latest";
import { PALETTE } from "../../board/palette";
import { Tag } from "../../board/tag";
import { dollars } from "../../kit/format";
import { onClose } from "../../kit/lifetime";
import { say } from "../../kit/words";
import { frames, misfit } from "../../shared/traffic/art/marks";
import type { Mode } from "../../shared/traffic/mode";
import type { Trial } from "../../shared/traffic/store";

interface Question {
  edit: Edit;
  /** Whether it is to be made instead of the last edit. */
  revises?: boolean;
  /** Hears the answer, once that is on the board. */
  shown?(trial: Trial): void;
}

/** Shows an edit that hasn't been made: the board after it with its price, or else why it is refused. */
export class EditPreview {
  readonly tag: Tag;
  private readonly answers: Latest<Question, [Question, Trial]>;
  private hasChangedBoard = false;

  constructor(private readonly mode: Mode) {
    this.tag = new Tag(mode.scene.view);
    mode.frame.overlay.append(this.tag.element);
    this.answers = new Latest(
      async (question) => [question, await mode.store.preview(question.edit, question.revises)],
      ([question, trial]) => {
        this.show(trial);
        question.shown?.(trial);
      },
    );
    onClose(mode.closed, () => this.answers.forget());
  }

  ask(question: Question): void {
    this.answers.ask(question);
  }

  show({ price, refusal, design, wanted, blocked }: Trial): void {
    const { scene } = this.mode;
    scene.showDesign(design);
    this.hasChangedBoard = true;
    const mark = blocked.length > 0 ? misfit(wanted, blocked) : frames(wanted, PALETTE.bad);
    scene.mark("refused", refusal ? mark : undefined);
    const cost =
      price < 0 ? say("edit-refund", { amount: dollars(-price) }) : price > 0 ? dollars(price) : "";
    this.tag.show(refusal ?? cost, refusal ? "bad" : "plain");
  }

  /** Shows the design as it is again. */
  clear(): void {
    this.stop();
    this.restore();
  }

  /** Leaves the board as it is shown until the edit has been made, so that nothing flickers. */
  clearAfter(making: Promise<unknown>): Promise<unknown> {
    this.stop();
    return making.finally(() => this.restore());
  }

  private stop(): void {
    this.answers.forget();
    this.tag.show("");
    this.mode.scene.mark("refused", undefined);
  }

  private restore(): void {
    if (this.hasChangedBoard && !this.mode.closed.aborted) this.mode.scene.showDesign(this.mode.store.design);
    this.hasChangedBoard = false;
  }
}
