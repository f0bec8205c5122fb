import type { Brush } from "../board/art/pen";
import type { Box } from "../board/geometry";
import { BoardScene } from "../board/scene";
import type { Stage } from "../board/stage";
import type { Mark } from "../traffic/scene";

/** A board whose ground and size change as it is edited. */
export abstract class DraftScene<Draft> extends BoardScene {
  private readonly marks = new Map<string, Mark>();
  private readonly content: Box;

  /** `contentOf` gives what "fit" brings into view. */
  constructor(
    stage: Stage,
    protected draft: Draft,
    private readonly contentOf: (draft: Draft) => Box,
  ) {
    const content = contentOf(draft);
    super(stage, content);
    this.content = content;
  }

  /** A board that has changed its size is fitted again. */
  showDraft(draft: Draft): void {
    if (draft === this.draft) return;
    this.draft = draft;
    const before = JSON.stringify(this.content);
    Object.assign(this.content, this.contentOf(draft));
    this.changeView((view) => JSON.stringify(this.content) !== before && view.fit());
  }

  /** Sets the mark of this name, or takes it off. */
  mark(name: string, mark: Mark | undefined): void {
    if (!this.marks.delete(name) && !mark) return;
    if (mark) this.marks.set(name, mark);
    this.repaint();
  }

  protected paintSurface(brush: Brush): void {
    for (const mark of this.marks.values()) mark(brush);
  }
}
