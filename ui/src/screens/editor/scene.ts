import { dequal } from "dequal/lite";
import type { Box } from "../../board/geometry";
import { BoardScene } from "../../board/scene";
import type { Stage } from "../../board/stage";

/** A board whose ground and size change as it is edited. */
export abstract class DraftScene<Draft> extends BoardScene {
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

  /** A board that needs other room is fitted again, but not for a preview: it would move beneath the pointer. */
  showDraft(draft: Draft, isPreview = false): void {
    if (draft === this.draft) return;
    this.draft = draft;
    const before = { ...this.content };
    if (!isPreview) Object.assign(this.content, this.contentOf(draft));
    this.changeView((view) => !dequal(this.content, before) && view.fit());
  }
}
