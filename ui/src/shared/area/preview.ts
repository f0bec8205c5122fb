import { Latest } from "../../backend/latest";
import type { BoardScene } from "../../board/scene";
import { Tag } from "../../board/tag";
import type { Frame } from "../../kit/frame";
import { onClose } from "../../kit/lifetime";

/** A board on the screen. */
export interface Place {
  frame: Frame;
  scene: Pick<BoardScene, "mark" | "view">;
  closed: AbortSignal;
}

/** How edits are tried out on a board. */
export interface Trials<Edit, Trial> {
  /** With `revises`, it is about making the edit instead of the last one. */
  run(edit: Edit, revises: boolean): Promise<Trial>;
  /** Puts the result on the board. It may set the mark "refused". */
  show(trial: Trial, tag: Tag): void;
  /** Shows the board as it is again. */
  restore(): void;
}

interface Question<Edit, Trial> {
  edit: Edit;
  revises?: boolean;
  /** Hears the answer, once that is on the board. */
  shown?(trial: Trial): void;
}

/** Shows an edit that hasn't been made: the board after it, or else why it is refused. */
export class Preview<Edit, Trial> {
  readonly tag: Tag;
  private readonly answers: Latest<Question<Edit, Trial>, [Question<Edit, Trial>, Trial]>;
  private hasChangedBoard = false;

  constructor(
    private readonly place: Place,
    private readonly trials: Trials<Edit, Trial>,
  ) {
    this.tag = new Tag(place.scene.view);
    place.frame.overlay.append(this.tag.element);
    this.answers = new Latest<Question<Edit, Trial>, [Question<Edit, Trial>, Trial]>(
      async (question) => [question, await trials.run(question.edit, question.revises ?? false)],
      ([question, trial]) => {
        this.show(trial);
        question.shown?.(trial);
      },
    );
    onClose(place.closed, () => this.answers.forget());
  }

  ask(question: Question<Edit, Trial>): void {
    this.answers.ask(question);
  }

  show(trial: Trial): void {
    this.hasChangedBoard = true;
    this.trials.show(trial, this.tag);
  }

  /** Shows the board as it is again. */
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
    this.place.scene.mark("refused", undefined);
  }

  private restore(): void {
    if (this.hasChangedBoard && !this.place.closed.aborted) this.trials.restore();
    this.hasChangedBoard = false;
  }
}
